import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, LEFT, press, release } from '../harness/gestures.mjs';
import { EXPERT, launchKnownGame } from '../harness/known-game.mjs';
import { contains } from '../harness/rect.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

/** A running game in which all but one cell is covered, so that any click would show. */
async function launchCoveredGame(t) {
  const known = await launchKnownGame(t, browser, { board: EXPERT });
  await known.game.lose();
  await known.game.retry();
  await known.game.open(known.model.coveredClues()[0]);
  return known;
}

test('a double click on "Keep playing" opens nothing', async (t) => {
  const { app, game } = await launchCoveredGame(t);
  await app.host.pass(120_000);
  await app.openDialog('New game');
  const button = await app.findButton('Keep playing');
  assert.ok(contains(await app.page.rect('#board-frame'), { ...button, width: 0, height: 0 }));

  await app.closeDialog('Keep playing');
  await app.waitForPaused(false);
  await app.window.clickAgain();

  await game.confirmNothingElseHappened();
});

test('a double click on the pause screen opens nothing, and the next click does', async (t) => {
  const { app, game, model } = await launchCoveredGame(t);
  const cell = model.coveredClues().at(-1);
  await app.clickButton('Pause');
  await app.waitForPaused(true);

  await game.perform(cell, click());
  await app.waitForPaused(false);
  await app.window.clickAgain();

  await game.confirmNothingElseHappened();
  await game.open(cell);
});

test('a double click on the board is two clicks', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  const cell = model.coveredClues().find((cell) => cell.y > 0 && cell.x > 0);
  await game.flag(...model.minesAround(cell));

  await game.open(cell);
  await app.window.clickAgain();

  assert.ok(model.neighbours(cell).some((other) => !other.open && !other.mine));
  model.openAround(cell);
  await game.waitForModel();
});

test('a press that began off the board opens nothing', async (t) => {
  const { game, model } = await launchKnownGame(t, browser);

  await game.movePointerAway();
  await game.perform(press(LEFT), model.coveredClues()[0], release(LEFT));

  await game.confirmNothingElseHappened();
});
