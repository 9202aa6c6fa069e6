import { test } from 'node:test';
import { chordWith, NO_LEFT_CLICK_CHORD, testChords } from '../both/mouse.mjs';
import { click, LEFT, MIDDLE } from '../harness/gestures.mjs';
import { INTERMEDIATE, launchKnownGame } from '../harness/known-game.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

testChords(browser);

test('a left click on a number chords', async (t) => {
  await chordWith(click(LEFT), await launchKnownGame(t, browser, { board: INTERMEDIATE }));
});

test('a left click on a number does nothing when its setting is off', async (t) => {
  const { game, model } = await launchKnownGame(t, browser, NO_LEFT_CLICK_CHORD);
  const { clue, mines } = model.chordSpot();
  await game.flag(...mines);

  await game.perform(clue, click(LEFT));

  await game.confirmNothingElseHappened();
});

test('a chord does nothing with too few flags, and loses with a wrong one', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser, { board: INTERMEDIATE });
  const { clue, mines, safe } = model.chordSpot();
  await game.flag(...mines.slice(1));

  await game.perform(clue, click(MIDDLE));
  await game.flag(safe[0]);

  await game.perform(clue, click(MIDDLE));
  await app.waitForOutcome('lost');
});
