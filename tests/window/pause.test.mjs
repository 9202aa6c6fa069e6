import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { useDesktop } from './harness/desktop.mjs';
import { click, keys } from './harness/gestures.mjs';
import { launchKnownGame } from './harness/known-game.mjs';
import { NativeWindow } from './harness/native-window.mjs';
import { centreOf } from './harness/rect.mjs';
import { waitFor, waitForEqual } from './harness/wait.mjs';

const desktop = useDesktop();

// Long enough that a running clock would show another second.
const AWAY_MS = 1500;

async function launchRunningGame(t) {
  const { app, game, model } = await launchKnownGame(t, desktop);
  const beforeFirstMove = performance.now();
  await game.open(model.coveredClues()[0]);
  const aMine = centreOf(await game.rectOf(model.unflaggedMines()[0]));
  return { app, game, beforeFirstMove, aMine };
}

async function waitForPaused(app, paused) {
  await waitForEqual(() => app.page.has('#pause-screen'), paused);
  await waitForEqual(() => app.page.isShown('canvas#board'), !paused);
}

async function stayAway(app) {
  const timer = await app.page.text('#timer');
  await sleep(AWAY_MS);
  assert.equal(await app.page.text('#timer'), timer);
}

test('leaving the window pauses, and the click that comes back opens nothing', async (t) => {
  const { app, game, aMine } = await launchRunningGame(t);

  await NativeWindow.openAnother(t, desktop);
  await waitForPaused(app, true);
  await stayAway(app);

  await app.window.clickIntoFocus(aMine);
  await waitForPaused(app, false);
  await game.confirmNothingElseHappened();
});

test('minimising pauses, and the click that resumes opens nothing', async (t) => {
  const { app, game, aMine } = await launchRunningGame(t);

  await app.window.minimise();
  await waitForPaused(app, true);
  await stayAway(app);

  await app.window.activate();
  await app.window.perform(aMine, click());
  await waitForPaused(app, false);
  await game.confirmNothingElseHappened();
});

test('the Pause button takes the board off the screen, and P brings it back', async (t) => {
  const { app, game } = await launchRunningGame(t);
  await game.waitUntilDrawn();
  const frame = await app.page.rect('#board-frame');
  const board = await app.window.picture(frame);
  const change = async () => (await app.window.picture(frame)).differenceFrom(board);

  await app.clickButton('Pause');
  await waitForPaused(app, true);
  await waitFor('the board to go', async () => (await change()) > 0.2);

  await game.perform(keys('p'));
  await waitForPaused(app, false);
  await waitFor('the board to come back', async () => (await change()) < 0.1);
});

test('time spent paused is not in the result', async (t) => {
  const { app, game, beforeFirstMove } = await launchRunningGame(t);
  await game.perform(keys('p'));
  await waitForPaused(app, true);
  await stayAway(app);
  await game.perform(keys('p'));
  await waitForPaused(app, false);

  await game.lose();

  // A slow machine only raises this bound, so it holds under any load.
  const mostThatWasPlayed = (performance.now() - beforeFirstMove - AWAY_MS) / 1000;
  const seconds = Number((await app.page.text('#result')).match(/\d+\.\d{3}/)[0]);
  assert.ok(seconds > 0 && seconds <= mostThatWasPlayed, `${seconds} s of ${mostThatWasPlayed} s`);
});
