import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { click } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { centreOf } from '../harness/rect.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { NativeWindow } from './harness/native-window.mjs';

const desktop = useDesktop();

// Long enough that a running clock would show another second.
const AWAY_MS = 1500;

async function launchRunningGame(t) {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await game.open(model.coveredClues()[0]);
  const aMine = centreOf(await game.rectOf(model.unflaggedMines()[0]));
  return { app, game, aMine };
}

async function stayAway(app) {
  const timer = await app.page.text('#timer');
  await sleep(AWAY_MS);
  assert.equal(await app.page.text('#timer'), timer);
}

test('leaving the window pauses, and the click that comes back opens nothing', async (t) => {
  const { app, game, aMine } = await launchRunningGame(t);

  await NativeWindow.openAnother(t, desktop);
  await app.waitForPaused(true);
  await stayAway(app);

  await app.window.clickIntoFocus(aMine);
  await app.waitForPaused(false);
  await game.confirmNothingElseHappened();
});

test('minimising pauses, and the click that resumes opens nothing', async (t) => {
  const { app, game, aMine } = await launchRunningGame(t);

  await app.window.minimise();
  await app.waitForPaused(true);
  await stayAway(app);

  await app.window.activate();
  await app.window.perform(aMine, click());
  await app.waitForPaused(false);
  await game.confirmNothingElseHappened();
});
