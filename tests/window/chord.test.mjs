import { test } from 'node:test';
import { useDesktop } from './harness/desktop.mjs';
import { click, LEFT, MIDDLE, press, RIGHT, release } from './harness/gestures.mjs';
import { INTERMEDIATE, launchKnownGame } from './harness/known-game.mjs';

const desktop = useDesktop();

// With the left-click chord on, a plain left release could pass for any of the other forms.
const NO_LEFT_CLICK_CHORD = { board: INTERMEDIATE, settings: { leftClickChord: false } };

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

async function chordWith(gesture, { game, model }) {
  const { clue, mines } = model.chordSpot();
  await game.flag(...mines);
  await game.perform(clue, gesture);
  model.openAround(clue);
  await game.waitForModel();
}

for (const [name, gesture] of Object.entries(FORMS)) {
  test(`a chord with ${name}`, async (t) => {
    await chordWith(gesture, await launchKnownGame(t, desktop, NO_LEFT_CLICK_CHORD));
  });
}

test('a 1.5 click flags and then chords without letting go', async (t) => {
  const { game, model } = await launchKnownGame(t, desktop, NO_LEFT_CLICK_CHORD);
  const { clue, mines } = model.chordSpot();
  const [lastMine, ...otherMines] = mines;
  await game.flag(...otherMines);

  await game.perform(lastMine, press(RIGHT), clue, click(LEFT), release(RIGHT));

  lastMine.flagged = true;
  model.openAround(clue);
  await game.waitForModel();
});

test('a left click on a number chords', async (t) => {
  await chordWith(click(LEFT), await launchKnownGame(t, desktop, { board: INTERMEDIATE }));
});

test('a left click on a number does nothing when its setting is off', async (t) => {
  const { game, model } = await launchKnownGame(t, desktop, NO_LEFT_CLICK_CHORD);
  const { clue, mines } = model.chordSpot();
  await game.flag(...mines);

  await game.perform(clue, click(LEFT));

  await game.confirmNothingElseHappened();
});

test('a chord does nothing with too few flags, and loses with a wrong one', async (t) => {
  const { app, game, model } = await launchKnownGame(t, desktop, { board: INTERMEDIATE });
  const { clue, mines, safe } = model.chordSpot();
  await game.flag(...mines.slice(1));

  await game.perform(clue, click(MIDDLE));
  await game.flag(safe[0]);

  await game.perform(clue, click(MIDDLE));
  await app.waitForOutcome('lost');
});
