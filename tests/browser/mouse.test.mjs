import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testFastClicks } from '../both/mouse.mjs';
import { click, holding, LEFT, press, RIGHT, release } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

testFastClicks(browser);

test('a release off the board cancels the click', async (t) => {
  const { game, model } = await launchKnownGame(t, browser);

  await game.perform(model.coveredClues()[0], press(LEFT));
  await game.movePointerAway();
  await game.perform(release(LEFT));

  await game.confirmNothingElseHappened();
});

test('a drag opens the cell under the release, not the one under the press', async (t) => {
  const { game, model } = await launchKnownGame(t, browser);
  const [safe] = model.coveredClues();

  await game.perform(model.unflaggedMines()[0], press(LEFT), safe, release(LEFT));

  model.open(safe);
  await game.confirmNothingElseHappened();
});

test('the right button flags on press, and the flag protects its cell', async (t) => {
  const { game, model } = await launchKnownGame(t, browser);
  const [mine] = model.unflaggedMines();

  await game.perform(mine, press(RIGHT));
  mine.flagged = true;
  await game.waitForModel();

  await game.perform(release(RIGHT), click(LEFT));
  await game.confirmNothingElseHappened();
});

test('right clicks cycle through flag, question mark and blank', async (t) => {
  const { game, model } = await launchKnownGame(t, browser);
  const [cell] = model.unflaggedMines();
  await game.movePointerAway();
  await game.waitUntilDrawn();
  const blank = await game.pictureOf(cell);

  async function rightClickUntil(description, flagged, matches) {
    await game.perform(cell, click(RIGHT));
    await game.movePointerAway();
    cell.flagged = flagged;
    await game.waitForModel();
    return waitFor(description, async () => {
      const picture = await game.pictureOf(cell);
      return matches(picture) && picture;
    });
  }

  const flag = await rightClickUntil('a flag', true, (seen) => !seen.looksLike(blank));
  const isNew = (seen) => !seen.looksLike(blank) && !seen.looksLike(flag);
  await rightClickUntil('a question mark', false, isNew);
  await rightClickUntil('a blank tile', false, (seen) => seen.looksLike(blank));
  await game.flag(cell);
});

test('without question marks, the third right click flags again', async (t) => {
  const { game, model } = await launchKnownGame(t, browser, { settings: { questionMarks: false } });
  const [cell] = model.unflaggedMines();

  await game.perform(cell, click(RIGHT), click(RIGHT), click(RIGHT));

  cell.flagged = true;
  await game.open(model.coveredClues()[0]);
});

test('a shift-click is a right click', async (t) => {
  const { game, model } = await launchKnownGame(t, browser);
  const [cell, next] = model.coveredClues();

  await game.perform(cell, holding('shift', click(LEFT)));

  cell.flagged = true;
  await game.open(next);
});

test('clicks keep their order when their requests overtake each other', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  const [[mine], [safe]] = [model.unflaggedMines(), model.coveredClues()];

  const commands = await app.reverseCommands(() =>
    game.perform(mine, click(RIGHT), click(LEFT), safe, click(LEFT)),
  );

  assert.ok(commands.length > 1, 'there was nothing to overtake');
  mine.flagged = true;
  model.open(safe);
  await game.confirmNothingElseHappened();
});
