import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { testCopyAndPaste } from '../both/keys.mjs';
import { replayFixture } from '../harness/build-products.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { overlap } from '../harness/rect.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

testCopyAndPaste(browser);

test('a folder imports, and lists what failed', async (t) => {
  const folder = browser.newFolder('replays');
  writeFileSync(join(folder, '<b>empty.avf'), '');
  const app = await browser.launch(t, { args: [folder, replayFixture('game.avf')] });

  await app.waitForText('#import-summary', /Added: 1\. Already here: 0\. Failed: 1/);
  assert.match(await app.page.property('dialog textarea', 'value'), /<b>empty\.avf: it is empty/);
  await app.clickButton('Show the games');
  await app.clickButton('Delete all listed');
  await app.clickButton('Delete');
  await app.waitForText('.empty', /Import a folder/);
});

test('a refused paste’s notice covers no control, and goes with a good paste', async (t) => {
  const app = await browser.launch(t);
  const controls = () =>
    app.page.evaluate(() =>
      [...document.querySelectorAll('button:not(.notice *)')].map((button) => ({
        name: button.ariaLabel ?? button.textContent,
        rect: button.getBoundingClientRect().toJSON(),
      })),
    );

  await app.window.paste('not a board');

  await app.waitForText('.notice', /The pasted text cannot be opened/);
  await waitFor('the notice to come to rest', async () => !(await app.page.isMoving()));
  const notice = await app.page.rect('.notice');
  assert.deepEqual(
    (await controls()).filter(({ rect }) => overlap(rect, notice)),
    [],
  );

  await app.window.paste(readFileSync(replayFixture('position.mine'), 'utf8'));

  await waitFor('the position', () => app.page.has('#position'));
  await waitForEqual(() => app.page.has('.notice'), false);
});

test('a picture of the board is copied and saved, and its folder is remembered', async (t) => {
  const { app, game } = await launchKnownGame(t, browser);
  const folder = browser.newFolder('saved');
  await game.win();
  await app.goTo('Share');
  await app.clickButton('Copy picture');
  await app.waitForText('.share-picture', /is copied/);
  await app.host.willChoose(join(folder, 'board.png'));

  await app.clickButton('Save picture');

  await app.waitForText('dialog .notice', /Saved .*board\.png/);
  const png = readFileSync(join(folder, 'board.png'));
  assert.equal(png.toString('latin1', 1, 4), 'PNG');
  assert.ok(png.length > 5000, 'a blank picture would be smaller');
  assert.equal(app.profile.readSettings().lastFolder, folder);
});

test('a game saved through the file dialog opens through it', async (t) => {
  const { app, game } = await launchKnownGame(t, browser);
  const file = join(browser.newFolder('saved'), 'game.evf');
  await game.win();
  await app.goTo('Share');
  await app.host.willChoose(file);
  await app.clickButton('Save the replay');
  await app.waitForText('dialog .notice', /Saved .*game\.evf/);
  await app.restart();

  await app.goTo('Open');
  await app.host.willChoose(file);
  await app.clickButton('Choose a file');

  await waitFor('the replay', () => app.page.has('#replay'));
  await app.waitForCounters({ minesLeft: 0, unopened: 10 });
});
