import assert from 'node:assert/strict';
import { test } from 'node:test';
import { winByLogic } from '../harness/fresh-game.mjs';
import { keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { Profile } from '../harness/profile.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

test('a fresh win is a record, takes a name, and replays', async (t) => {
  const app = await browser.launch(t);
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

test('a damaged history is set aside whole, and games go on being kept', async (t) => {
  const profile = new Profile(browser);
  const damaged = 'This was once a database. '.repeat(200);
  profile.write('history.db', damaged);
  const { app, game } = await launchKnownGame(t, browser, { profile });

  await game.win();

  await app.waitForText('.notices', /damaged/);
  await app.restart();
  const setAside = profile.fileNames().filter((name) => name.includes('damaged'));
  assert.deepEqual(
    setAside.map((name) => profile.read(name)),
    [damaged],
  );
  assert.deepEqual(profile.query('SELECT count(*) FROM games'), [[1]]);
});

test('renaming an old record is one write, and does not rename the player', async (t) => {
  const app = await browser.launch(t, { settings: { name: 'ann' } });
  await winByLogic(app, 10);
  await app.goTo('Statistics');
  await app.clickButton('Records');
  await app.focusOn('table.games input.name');

  const commands = await app.reverseCommands(() =>
    app.window.perform(keys('ctrl+a', 'b', 'o', 'b', 'Return')),
  );

  assert.equal(commands.filter((name) => name === 'rename_entry').length, 1);
  await app.restart();
  assert.deepEqual(app.profile.query('SELECT name FROM games'), [['bob']]);
  assert.equal(app.profile.readSettings().name, 'ann');
});

test('a damaged recording says so when it is watched, and the list stays', async (t) => {
  const { app, game } = await launchKnownGame(t, browser);
  await game.win();
  await app.restart();
  app.profile.change('UPDATE recordings SET packed = substr(packed, 1, 5)');
  await app.goTo('Statistics');
  await app.clickButton('Games');
  await app.choose('kind', '');
  await app.waitForText('table.games', /Won/);

  await app.clickButton('Watch the replay');

  await app.waitForText('dialog[open]', /damaged/);
  assert.match(await app.page.text('table.games'), /Won/);
});
