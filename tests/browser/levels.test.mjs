import assert from 'node:assert/strict';
import { test } from 'node:test';
import { winByLogic } from '../harness/fresh-game.mjs';
import { click } from '../harness/gestures.mjs';
import { centreOf } from '../harness/rect.mjs';
import { eventually, waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

const LEVELS = {
  intermediate: { minesLeft: 40, unopened: 256 },
  expert: { minesLeft: 99, unopened: 480 },
  evil: { minesLeft: 130, unopened: 600 },
  rankedBeginner: { minesLeft: 10, unopened: 64 },
  relaxed: { minesLeft: 30, unopened: 225 },
  beginner: { minesLeft: 10, unopened: 81 },
};

async function fillInBoard(app, board) {
  for (const [name, value] of Object.entries(board)) await app.fillIn(name, value);
}

test('a first launch shows Beginner, and each level is in the picker', async (t) => {
  const app = await browser.launch(t);
  await app.waitForCounters(LEVELS.beginner);
  await app.waitForChoice('Beginner No-guess');
  assert.equal(await app.page.has('.notice'), false);

  for (const [level, counters] of Object.entries(LEVELS)) {
    await app.pick({ level });
    await app.waitForCounters(counters);
  }
});

test('a custom board out of range gets a message with the range', async (t) => {
  const app = await browser.launch(t);
  await app.openPicker({ level: 'custom' });
  const expectError = (range) =>
    eventually(async () => assert.match(await app.page.text('.field-error:not(:empty)'), range));

  await fillInBoard(app, { width: 1001, height: 5, mines: 3 });
  await app.clickButton('Start');
  await expectError(/1\D+1,?000/);

  await fillInBoard(app, { width: 7, mines: 35 });
  await app.clickButton('Start');
  await expectError(/\b34\b/);
  assert.deepEqual(await app.counters(), LEVELS.beginner);

  await fillInBoard(app, { mines: 12 });
  await app.closeDialog('Start');
  await app.waitForCounters({ minesLeft: 12, unopened: 35 });
  await app.waitForChoice('Custom No-guess');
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

test('a win names its table and the streak, and the picker has the best time', async (t) => {
  const app = await browser.launch(t);
  await winByLogic(app, 10);
  await app.waitForText('#result p', /first record for Beginner · No-guess/);
  await app.clickButton('Play again');
  await app.waitForCounters(LEVELS.beginner);
  await winByLogic(app, 10);
  await app.waitForText('#result', /2 wins in a row.*your (old )?best for Beginner · No-guess/);

  await app.openPicker();

  await app.waitForText('.option:has([value="beginner"])', /Your best time\d\.\d{3} s/);
  await app.clickOn('input[name="mode"][value="classic"]');
  await app.waitForText('.option:has([value="beginner"])', /No best yet/);
});
