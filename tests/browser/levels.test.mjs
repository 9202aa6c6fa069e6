import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click } from '../harness/gestures.mjs';
import { centreOf } from '../harness/rect.mjs';
import { eventually, waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

const LEVELS = {
  Intermediate: { minesLeft: 40, unopened: 256 },
  Expert: { minesLeft: 99, unopened: 480 },
  Evil: { minesLeft: 130, unopened: 600 },
  '8×8': { minesLeft: 10, unopened: 64 },
  '15×15': { minesLeft: 30, unopened: 225 },
  Beginner: { minesLeft: 10, unopened: 81 },
};

async function fillInBoard(app, board) {
  for (const [name, value] of Object.entries(board)) await app.fillIn(name, value);
}

test('a first launch shows Beginner, and each level is one click away', async (t) => {
  const app = await browser.launch(t);
  await app.waitForCounters(LEVELS.Beginner);
  assert.deepEqual(await app.pressedButtons(), ['Beginner', 'No-guess']);
  assert.equal(await app.page.has('.notice'), false);

  for (const [name, counters] of Object.entries(LEVELS)) {
    await app.clickButton(name);
    await app.waitForCounters(counters);
    await waitForEqual(() => app.pressedButtons(), [name, 'No-guess']);
  }
});

test('a custom board out of range gets a message with the range', async (t) => {
  const app = await browser.launch(t);
  await app.openDialog('Custom');
  const expectError = (range) =>
    eventually(async () => assert.match(await app.page.text('.field-error:not(:empty)'), range));

  await fillInBoard(app, { width: 1001, height: 5, mines: 3 });
  await app.clickButton('Start');
  await expectError(/1\D+1,?000/);

  await fillInBoard(app, { width: 7, mines: 35 });
  await app.clickButton('Start');
  await expectError(/\b34\b/);
  assert.deepEqual(await app.counters(), LEVELS.Beginner);

  await fillInBoard(app, { mines: 12 });
  await app.closeDialog('Start');
  await app.waitForCounters({ minesLeft: 12, unopened: 35 });
  await waitForEqual(() => app.pressedButtons(), ['Custom', 'No-guess']);
});

test('the first click is safe even when only one cell is', async (t) => {
  const app = await browser.launch(t, { args: ['--board', '5x5/24'] });
  await app.waitForCounters({ minesLeft: 24, unopened: 25 });

  await app.window.perform(centreOf(await app.page.rect('#board-frame')), click());

  await app.waitForOutcome('won');
});

test('the first click makes an opening', async (t) => {
  const app = await browser.launch(t, { args: ['--board', '15x15/60'] });
  await app.waitForCounters({ minesLeft: 60, unopened: 225 });

  await app.window.perform(centreOf(await app.page.rect('#board-frame')), click());

  await waitFor('nine open cells', async () => (await app.counters()).unopened <= 225 - 9);
});
