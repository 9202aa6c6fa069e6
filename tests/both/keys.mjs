import { test } from 'node:test';
import { arrowsBetween, keys } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor } from '../harness/wait.mjs';

export function testGameByKeys(platform) {
  test('a whole game is played with keys alone', async (t) => {
    const { app, game, model } = await launchKnownGame(t, platform);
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
}

export function testCopyAndPaste(platform) {
  test('a copied code opens the same position when it is pasted', async (t) => {
    const { app, game } = await launchKnownGame(t, platform);
    await app.goTo('Share');
    await app.clickButton('Code to study this position');
    await app.clickButton('Copy');
    await app.waitForText('.copy-box button', /Copied/);
    await app.closeDialog();

    await app.window.perform(keys('ctrl+v'));

    await waitFor('the position', () => app.page.has('#position'));
    await game.waitForModel();
  });
}
