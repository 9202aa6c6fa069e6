import { test } from 'node:test';
import { testGameByKeys } from '../both/keys.mjs';
import { keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

testGameByKeys(browser);

test('the first arrow shows the cursor on the start cell, and the next moves it', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  await game.movePointerAway();
  await game.waitUntilDrawn();
  const startRect = await game.rectOf(model.start);
  const plain = await app.window.picture(startRect);
  const looksPlain = async () => (await app.window.picture(startRect)).looksLike(plain);

  await game.perform(keys('Right'));
  await waitFor('the cursor to show', async () => !(await looksPlain()));

  await game.perform(keys('Right', 'Right'));
  await waitFor('the cursor to leave', looksPlain);
});

test('a key set and a remapped key take effect', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  await app.window.perform(keys('question'));
  await app.clickButton('WASD');
  await app.focusOn('[data-name="flag"]');
  await app.window.perform(keys('q'));
  await app.waitForText('[data-name="flag"]', /Q/);
  await app.closeDialog();

  await app.window.perform(keys('w', 'w', 'w', 'w', 'w', 'f', 'q'));

  model.cells[4].flagged = true;
  await game.waitForModel();
  await app.waitForText('#announcer', /^flag$/);
});
