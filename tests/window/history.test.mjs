import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch } from './harness/app.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { winByLogic } from './harness/fresh-game.mjs';
import { keys } from './harness/gestures.mjs';
import { launchKnownGame } from './harness/known-game.mjs';
import { Profile } from './harness/profile.mjs';
import { waitFor, waitForEqual } from './harness/wait.mjs';

const desktop = useDesktop();

test('a game comes back paused after kill -9, with its flags and its time', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await game.open(model.coveredClues()[0]);
  await game.flag(model.unflaggedMines()[0]);
  const seconds = async (app) => Number((await app.page.text('#timer')).slice(-2));
  const flaggedAt = await seconds(app);
  await waitFor('two more seconds', async () => (await seconds(app)) >= flaggedAt + 3);
  await app.kill();

  const next = await launch(t, desktop, { profile: app.profile });

  await next.waitForCounters(model.counters());
  assert.ok(await next.page.has('#pause-screen'));
  assert.ok((await seconds(next)) >= flaggedAt + 1);
});

test('a kill does not undo a loss', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await game.open(model.coveredClues()[0]);
  await game.lose();
  await app.kill();

  const next = await launch(t, desktop, { profile: app.profile });

  await next.waitForCounters({ minesLeft: 10, unopened: 81 });
  await next.goTo('Statistics');
  await next.clickButton('Games');
  await next.choose('kind', '');
  await next.waitForText('table.games', /Lost.*Practice/);
});

test('a fresh win is a record, takes a name, and replays', async (t) => {
  const app = await launch(t, desktop);
  await winByLogic(app, 10);
  await app.waitForText('#result', /New best time/);
  await app.focusOn('#result input.name');
  await app.window.perform(keys('a', 'n', 'n', 'Return'));
  await waitForEqual(() => app.profile.readSettings().name, 'ann');

  await app.goTo('Statistics');
  await app.waitForText('[data-total="winRate"]', /100\.0%/);
  await waitFor('the chart', () => app.page.has('.chart canvas'));
  await app.clickButton('Records');
  await waitForEqual(() => app.page.property('table.games input.name', 'value'), 'ann');
  await app.closeDialog('Watch the replay');

  await app.waitForText('#replay', /ann/);
  await app.waitForCounters({ minesLeft: 0, unopened: 10 });
});

test('a damaged history is left whole, and the game still plays', async (t) => {
  const profile = new Profile(desktop);
  const damaged = 'This was once a database. '.repeat(200);
  profile.write('history.db', damaged);
  const { app, game } = await launchKnownGame(t, desktop, { profile });

  await game.win();

  await app.waitForText('.notices', /not being kept.*damaged/);
  await app.quit();
  assert.equal(profile.read('history.db'), damaged);
});
