import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

/** A win in two clicks, which its time tells apart from the others. */
function replayOf(seconds) {
  const board = 'Width: 4\nHeight: 3\nMines: 1\nBoard:\n*000\n0000\n0000';
  const clickAt = (time, place) => `${time}.000 lc (${place})\n${time}.000 lr (${place})`;
  return [board, 'Events:', clickAt(0, '24 8'), clickAt(seconds, '56 40')].join('\n');
}

async function launchOnSecondPage(t, games) {
  const folder = browser.newFolder('replays');
  for (let game = 1; game <= games; game++) {
    writeFileSync(join(folder, `${game}.rawvf`), replayOf(game));
  }
  const app = await browser.launch(t, { args: [folder] });
  await app.clickButton('Show the games');
  await app.clickButton('Won');
  await app.settle();
  await app.clickButton('Next page');
  await app.waitForText('.range', new RegExp(`^26 to ${games} of`));
  return app;
}

async function deleteFirstListed(app, answer) {
  await app.clickButton('Delete');
  await app.findButton('Cancel');
  await app.clickButton(answer);
  await app.findButton('Delete all listed');
  await app.settle();
}

test('the list keeps its page after Cancel and after Delete', async (t) => {
  const app = await launchOnSecondPage(t, 30);

  await deleteFirstListed(app, 'Cancel');
  await app.waitForText('.range', /^26 to 30 of 30$/);

  await deleteFirstListed(app, 'Delete');
  await app.waitForText('.range', /^26 to 29 of 29$/);
});

test('deleting the only game on the last page turns back a page', async (t) => {
  const app = await launchOnSecondPage(t, 26);

  await deleteFirstListed(app, 'Delete');

  await app.waitForText('.range', /^1 to 25 of 25$/);
});

test('the list keeps its filter and its page after a replay', async (t) => {
  const app = await launchOnSecondPage(t, 30);
  const filters = await app.pressedButtons();
  await app.closeDialog('Watch the replay');

  await app.goTo('Statistics');

  await app.waitForText('.range', /^26 to 30 of 30$/);
  assert.deepEqual(await app.pressedButtons(), filters);
});
