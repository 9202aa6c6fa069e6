import { test } from 'node:test';
import { useDesktop } from './harness/desktop.mjs';
import { click, holding, LEFT, press, RIGHT, release, rest } from './harness/gestures.mjs';
import { EXPERT, launchKnownGame } from './harness/known-game.mjs';
import { waitFor } from './harness/wait.mjs';

const desktop = useDesktop();

test('a release off the board cancels the click', async (t) => {
  const { game, model } = await launchKnownGame(t, desktop);

  await game.perform(model.coveredClues()[0], press(LEFT));
  await game.movePointerAway();
  await game.perform(release(LEFT));

  await game.confirmNothingElseHappened();
});

test('a drag opens the cell under the release, not the one under the press', async (t) => {
  const { game, model } = await launchKnownGame(t, desktop);
  const [safe] = model.coveredClues();

  await game.perform(model.unflaggedMines()[0], press(LEFT), safe, release(LEFT));

  model.open(safe);
  await game.confirmNothingElseHappened();
});

test('the right button flags on press, and the flag protects its cell', async (t) => {
  const { game, model } = await launchKnownGame(t, desktop);
  const [mine] = model.unflaggedMines();

  await game.perform(mine, press(RIGHT));
  mine.flagged = true;
  await game.waitForModel();

  await game.perform(release(RIGHT), click(LEFT));
  await game.confirmNothingElseHappened();
});

test('right clicks cycle through flag, question mark and blank', async (t) => {
  const { game, model } = await launchKnownGame(t, desktop);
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
  const { game, model } = await launchKnownGame(t, desktop, { settings: { questionMarks: false } });
  const [cell] = model.unflaggedMines();

  await game.perform(cell, click(RIGHT), click(RIGHT), click(RIGHT));

  cell.flagged = true;
  await game.open(model.coveredClues()[0]);
});

test('a shift-click is a right click', async (t) => {
  const { game, model } = await launchKnownGame(t, desktop);
  const [cell, next] = model.coveredClues();

  await game.perform(cell, holding('shift', click(LEFT)));

  cell.flagged = true;
  await game.open(next);
});

test('twenty clicks a second lose and reorder nothing', async (t) => {
  const { game, model } = await launchKnownGame(t, desktop, { board: EXPERT });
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
