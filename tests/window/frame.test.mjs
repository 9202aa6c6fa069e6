import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useDesktop } from './harness/desktop.mjs';

const LARGE_SCREEN = { width: 1920, height: 1080 };

const desktop = useDesktop(LARGE_SCREEN);

test('a first window takes most of a large screen', async (t) => {
  const app = await desktop.launch(t, { isFirst: true });

  await waitForEqual(() => app.window.size(), { width: 1440, height: 864 });
  await app.waitUntilBoardFits();
});

test('F11 goes to full screen and back', async (t) => {
  const app = await desktop.launch(t);
  const before = await app.window.size();

  await app.window.perform(keys('F11'));
  await waitForEqual(() => app.window.size(), LARGE_SCREEN);
  await waitForEqual(async () => (await app.page.rect('main')).height, LARGE_SCREEN.height);

  await app.window.perform(keys('F11'));
  await waitForEqual(() => app.window.size(), before);
  await app.waitUntilBoardFits();
});

test('Quit in the menu ends the process, and keeps the game in hand', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  await game.open(model.coveredClues()[0]);
  const isRunning = () => app.processes.members().some(({ name }) => name === 'clearwater');
  assert.ok(isRunning());

  await app.clickOn('#menu-button');
  await app.clickButton('Quit');

  await waitFor('the game to exit', () => !isRunning());
  assert.deepEqual(app.profile.query('SELECT outcome FROM games'), [[null]]);
});
