import { test } from 'node:test';
import { click, LEFT, MIDDLE, press, RIGHT, release, rest } from '../harness/gestures.mjs';
import { EXPERT, INTERMEDIATE, launchKnownGame } from '../harness/known-game.mjs';

// With the left-click chord on, a plain left release could pass for any of the other forms.
export const NO_LEFT_CLICK_CHORD = { board: INTERMEDIATE, settings: { leftClickChord: false } };

const FORMS = {
  'left then right, left released first': [
    press(LEFT),
    press(RIGHT),
    release(LEFT),
    release(RIGHT),
  ],
  'left then right, right released first': [press(LEFT), click(RIGHT), release(LEFT)],
  'right then left, left released first': [press(RIGHT), click(LEFT), release(RIGHT)],
  'right then left, right released first': [
    press(RIGHT),
    press(LEFT),
    release(RIGHT),
    release(LEFT),
  ],
  'the middle button': click(MIDDLE),
};

export async function chordWith(gesture, { game, model }) {
  const { clue, mines } = model.chordSpot();
  await game.flag(...mines.filter((mine) => !mine.flagged));
  await game.perform(clue, gesture);
  model.openAround(clue);
  await game.waitForModel();
}

export function testChords(platform) {
  test('every form of chord opens the cells around a number', async (t) => {
    const known = await launchKnownGame(t, platform, NO_LEFT_CLICK_CHORD);
    for (const [name, gesture] of Object.entries(FORMS)) {
      await t.test(name, () => chordWith(gesture, known));
    }
  });

  test('a 1.5 click flags and then chords without letting go', async (t) => {
    const { game, model } = await launchKnownGame(t, platform, NO_LEFT_CLICK_CHORD);
    const { clue, mines } = model.chordSpot();
    const [lastMine, ...otherMines] = mines;
    await game.flag(...otherMines);

    await game.perform(lastMine, press(RIGHT), clue, click(LEFT), release(RIGHT));

    lastMine.flagged = true;
    model.openAround(clue);
    await game.waitForModel();
  });
}

export function testFastClicks(platform) {
  test('twenty clicks a second lose and reorder nothing', async (t) => {
    const { game, model } = await launchKnownGame(t, platform, { board: EXPERT });
    const mines = model.unflaggedMines().slice(0, 20);
    const clues = model.coveredClues().slice(0, 20);
    const paced = (cell, button) => [cell, press(button), rest(25), release(button), rest(25)];

    // Each left click on a mine is harmless only if the flag before it has landed.
    await game.perform(
      mines.map((mine, i) => [paced(mine, RIGHT), paced(mine, LEFT), paced(clues[i], LEFT)]),
    );

    for (const mine of mines) mine.flagged = true;
    for (const clue of clues) model.open(clue);
    await game.confirmNothingElseHappened();
  });
}
