import { test } from 'node:test';
import { useDesktop } from './harness/desktop.mjs';
import { arrowsBetween, keys } from './harness/gestures.mjs';
import { launchKnownGame } from './harness/known-game.mjs';
import { waitFor } from './harness/wait.mjs';

const desktop = useDesktop();

test('the first arrow shows the cursor on the start cell, and the next moves it', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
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

test('a whole game is played with keys alone', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop);
  let cursor = model.start;
  async function pressAt(cell, key) {
    await game.perform(arrowsBetween(cursor, cell), keys(key));
    cursor = cell;
  }
  await game.perform(keys('Right'));

  const { clue, mines } = model.chordSpot();
  for (const mine of mines) {
    await pressAt(mine, 'f');
    mine.flagged = true;
  }
  await pressAt(clue, 'Return');
  model.openAround(clue);
  await game.waitForModel();

  for (const [i, cell] of model.playToWin().entries()) {
    await pressAt(cell, i % 2 === 0 ? 'space' : 'Return');
  }
  await app.waitForOutcome('won');

  await game.perform(keys('F2'));
  await app.waitForCounters({ minesLeft: 10, unopened: 81 });
});
