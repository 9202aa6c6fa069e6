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
