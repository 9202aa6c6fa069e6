import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, RIGHT } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { Speaker } from './harness/speaker.mjs';

const desktop = useDesktop();

// Longer than the sound of opening a cell, which comes with every last move.
const FANFARE_SECONDS = 0.6;

/** Play never waits for audio to load, so this marks and unmarks a mine until that is heard. */
async function waitUntilSoundWorks({ game, model }, speaker) {
  const fullCycle = [model.unflaggedMines()[0], click(RIGHT), click(RIGHT), click(RIGHT)];
  await waitFor('the sound of a flag', async () => {
    await game.perform(fullCycle);
    await speaker.listen(0.2);
    return speaker.secondsOfSound() > 0;
  });
}

test('a loss is heard', async (t) => {
  const speaker = await Speaker.plugIn(t, desktop);
  const known = await launchKnownGame(t, desktop);
  await waitUntilSoundWorks(known, speaker);
  await speaker.startAfresh();

  await known.game.lose();

  await waitFor('an explosion', () => speaker.secondsOfSound() > FANFARE_SECONDS);
});

test('a win is heard', async (t) => {
  const speaker = await Speaker.plugIn(t, desktop);
  const known = await launchKnownGame(t, desktop);
  const { game, model } = known;
  await waitUntilSoundWorks(known, speaker);
  while (model.coveredSafeCells().length > 1 && model.coveredClues().length > 0) {
    await game.open(model.coveredClues()[0]);
  }
  await speaker.startAfresh();

  await game.win();

  await waitFor('applause', () => speaker.secondsOfSound() > FANFARE_SECONDS);
});

test('nothing is heard once sound is turned off', async (t) => {
  const speaker = await Speaker.plugIn(t, desktop);
  const known = await launchKnownGame(t, desktop);
  const { app, game, model } = known;
  await waitUntilSoundWorks(known, speaker);
  await app.goTo('Settings');
  await app.clickOn('input[name="sound"]');
  await app.closeDialog();
  await speaker.startAfresh();

  await game.flag(model.unflaggedMines()[0]);
  await game.lose();
  await game.retry();
  await game.win();
  await speaker.listen(1.5);

  assert.equal(speaker.secondsOfSound(), 0);
});

test('with no sound device the game plays on', async (t) => {
  await assert.rejects(desktop.run('pactl', ['info']));
  const { game } = await launchKnownGame(t, desktop);

  await game.lose();
  await game.retry();
  await game.win();
});
