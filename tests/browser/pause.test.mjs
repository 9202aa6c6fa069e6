import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

async function launchRunningGame(t) {
  const known = await launchKnownGame(t, browser);
  await known.game.open(known.model.coveredClues()[0]);
  return known;
}

test('the Pause button takes the board off the screen, and P brings it back', async (t) => {
  const { app, game } = await launchRunningGame(t);
  await game.waitUntilDrawn();
  const frame = await app.page.rect('#board-frame');
  const board = await app.window.picture(frame);
  const change = async () => (await app.window.picture(frame)).differenceFrom(board);

  await app.clickButton('Pause');
  await app.waitForPaused(true);
  await waitFor('the board to go', async () => (await change()) > 0.2);

  await game.perform(keys('p'));
  await app.waitForPaused(false);
  await waitFor('the board to come back', async () => (await change()) < 0.1);
});

test('time spent paused is not in the result', async (t) => {
  const { app, game } = await launchRunningGame(t);
  await app.host.pass(3000);
  await game.perform(keys('p'));
  await app.waitForPaused(true);
  await app.host.pass(60_000);
  await game.perform(keys('p'));
  await app.waitForPaused(false);

  await game.lose();

  await app.waitForText('#result .time', /^3\.\d{3}/);
});

test('a computer that slept wakes to a paused game, with its time', async (t) => {
  const { app } = await launchRunningGame(t);
  await app.host.pass(3000);

  await app.host.jump(3_600_000);

  await app.waitForPaused(true);
  assert.equal(await app.page.text('#timer'), '00:00:03');
});
