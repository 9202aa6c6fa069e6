import { test } from 'node:test';
import { shownRows } from '../harness/fresh-game.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { centreOf } from '../harness/rect.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

/** Sent together, since a slow machine could otherwise make a long press of them. */
function touchBriefly(app, point, ending = 'touchEnd') {
  return Promise.all([app.window.touch('touchStart', point), app.window.touch(ending)]);
}

// The tips change with the first touch, and wrap differently at each width.
for (const width of [640, 720, 800, 1040]) {
  test(`the first touch lands on its cell in a window ${width} wide`, async (t) => {
    const size = { width, height: 600 };
    const { app, game, model } = await launchKnownGame(t, browser, { hasTouch: true, size });
    const [cell] = model.unflaggedMines();
    const { x, y } = await game.rectOf(cell);

    // A long press in the cell's corner, where the least movement of the board would show.
    await app.window.touch('touchStart', { x: x + 3, y: y + 3 });

    await waitFor('the flag', async () => (await shownRows(app))[cell.y][cell.x] === 'F');
    await app.window.touch('touchEnd');
    await app.findButton('Flag mode');
    cell.flagged = true;
    await game.confirmNothingElseHappened();
  });
}

test('a cancelled touch does nothing, and the next tap opens its cell', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser, { hasTouch: true });
  const [cancelled, tapped] = model.coveredClues();
  await touchBriefly(app, centreOf(await game.rectOf(cancelled)), 'touchCancel');
  await app.settle();

  await touchBriefly(app, centreOf(await game.rectOf(tapped)));

  model.open(tapped);
  await game.waitForModel();
  await game.confirmNothingElseHappened();
});
