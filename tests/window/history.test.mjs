import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useDesktop } from './harness/desktop.mjs';

const desktop = useDesktop();

test('a game comes back paused after kill -9, with its flags and its time', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await game.open(model.coveredClues()[0]);
  await game.flag(model.unflaggedMines()[0]);
  const seconds = async (app) => Number((await app.page.text('#timer')).slice(-2));
  const flaggedAt = await seconds(app);
  await waitFor('two more seconds', async () => (await seconds(app)) >= flaggedAt + 3);
  await app.kill();

  const next = await desktop.launch(t, { profile: app.profile });

  await next.waitForCounters(model.counters());
  assert.ok(await next.page.has('#pause-screen'));
  assert.ok((await seconds(next)) >= flaggedAt + 1);
});

test('a kill does not undo a loss', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await game.open(model.coveredClues()[0]);
  await game.lose();
  await app.kill();

  const next = await desktop.launch(t, { profile: app.profile });

  await next.waitForCounters({ minesLeft: 10, unopened: 81 });
  await next.goTo('Statistics');
  await next.clickButton('Games');
  await next.choose('kind', '');
  await next.waitForText('table.games', /Lost.*Practice/);
});
