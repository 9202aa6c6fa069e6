import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launch } from './harness/app.mjs';
import { releaseBinary, replayFixture, runCli } from './harness/build-products.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { keys } from './harness/gestures.mjs';
import { launchKnownGame } from './harness/known-game.mjs';
import { waitFor } from './harness/wait.mjs';

const desktop = useDesktop();

test('a replay given to a second launch parks the game, and plays to its figures', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await game.open(model.coveredClues()[0]);
  const [{ bbbv, bbbv_solved }] = runCli('stats', replayFixture('game.avf'));

  const second = await desktop.start(releaseBinary(), [replayFixture('game.avf')]);
  assert.equal(await second.exitCode(), 0);

  await app.waitForText('[data-figure="bbbv"] dd', new RegExp(`^${bbbv_solved}/${bbbv}$`));
  await app.clickButton('Previous move');
  await app.clickButton('Play from here');
  await waitFor('the practice mark', () => app.page.has('#practice'));
  await app.clickButton('Back to your game');
  await game.waitForModel();
});

test('a copied code opens the same position when it is pasted', async (t) => {
  const { app, game } = await launchKnownGame(t, desktop);
  await app.goTo('Share');
  await app.clickButton('Position code');
  await app.clickButton('Copy');
  await app.waitForText('.copy-box button', /Copied/);
  await app.closeDialog();

  await app.window.perform(keys('ctrl+v'));

  await waitFor('the position', () => app.page.has('#position'));
  await game.waitForModel();
});

test('a folder imports, and lists what failed', async (t) => {
  const folder = desktop.newFolder('replays');
  writeFileSync(join(folder, '<b>empty.avf'), '');
  const app = await launch(t, desktop, { args: [folder, replayFixture('game.avf')] });

  await app.waitForText('#import-summary', /Added: 1\. Already here: 0\. Failed: 1/);
  assert.match(await app.page.property('dialog textarea', 'value'), /<b>empty\.avf: it is empty/);
  await app.clickButton('Show the games');
  await app.clickButton('Delete all listed');
  await app.clickButton('Delete');
  await app.waitForText('.empty', /No games/);
});
