import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shownRows } from '../harness/fresh-game.mjs';
import { click, holding, keys, LEFT, MIDDLE, press, release, rest } from '../harness/gestures.mjs';
import { launchKnownGame } from '../harness/known-game.mjs';
import { centreOf } from '../harness/rect.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

test('a Ctrl-click flags', async (t) => {
  const { game, model } = await launchKnownGame(t, browser);
  const [cell, next] = model.coveredClues();

  await game.perform(cell, holding('ctrl', click(LEFT)));

  cell.flagged = true;
  await game.open(next);
});

test('F and Space act under a pointer that moved last', async (t) => {
  const { game, model } = await launchKnownGame(t, browser);
  const [[mine], [safe]] = [model.unflaggedMines(), model.coveredClues()];
  await game.movePointerAway();

  await game.perform(keys('Left'), mine, keys('f'), safe, keys('space'));

  mine.flagged = true;
  model.open(safe);
  await game.confirmNothingElseHappened();
});

test('in flag mode, Space under the pointer flags', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  const [mine] = model.unflaggedMines();
  await app.clickButton('Flag mode');

  await game.perform(mine, keys('space'));

  mine.flagged = true;
  await game.waitForModel();
});

test('keys ignore a pointer that rests on a mine, even if it is nudged', async (t) => {
  const { game, model } = await launchKnownGame(t, browser);
  const [mine] = model.unflaggedMines();
  const { x, y } = centreOf(await game.rectOf(mine));
  await game.movePointerAway();

  // The first arrow shows the cursor on the open start, where Space does nothing.
  await game.perform(mine, keys('Left'), { x: x + 4, y }, keys('space', 'f'));

  await game.confirmNothingElseHappened();
});

test('a long press flags if Settings asks, and a short one still opens', async (t) => {
  const settings = { longPressFlags: true, longPressMs: 1000 };
  const { game, model } = await launchKnownGame(t, browser, { settings });
  const [mine] = model.unflaggedMines();

  await game.perform(mine, press(LEFT));
  mine.flagged = true;
  await game.waitForModel();

  await game.perform(model.unflaggedMines()[0], release(LEFT));
  await game.open(model.coveredClues()[0]);
});

test('a long press opens by default', async (t) => {
  const { game, model } = await launchKnownGame(t, browser, { settings: { longPressMs: 150 } });
  const [safe] = model.coveredClues();

  await game.perform(safe, press(LEFT), rest(300), release(LEFT));

  model.open(safe);
  await game.confirmNothingElseHappened();
});

test('a middle press cannot start autoscroll', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  await app.page.evaluate(() =>
    addEventListener('mousedown', (event) => {
      document.body.dataset.prevented = event.defaultPrevented;
    }),
  );

  await game.perform(model.start, click(MIDDLE));

  assert.equal(await app.page.attribute('body', 'data-prevented'), 'true');
});

test('Ctrl+Z steps back from a loss, and either redo key steps on', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  const positions = [await shownRows(app)];
  const notePosition = async () => {
    const isNew = (rows) => String(rows) !== String(positions.at(-1)) && rows;
    positions.push(await waitFor('the move', async () => isNew(await shownRows(app))));
  };
  await game.open(model.coveredClues()[0]);
  await notePosition();
  await game.flag(model.unflaggedMines()[0]);
  await notePosition();
  await game.lose();

  const steps = [
    ['ctrl+z', 2],
    ['ctrl+z', 1],
    ['ctrl+z', 0],
    ['ctrl+y', 1],
    ['ctrl+shift+z', 2],
  ];
  for (const [key, position] of steps) {
    await game.perform(keys(key));
    await waitForEqual(() => shownRows(app), positions[position]);
  }

  await game.win();
});

test('tips follow the device in use', async (t) => {
  const app = await browser.launch(t);
  await app.window.perform({ x: 100, y: 200 }, { x: 200, y: 200 });
  await app.waitForText('.tips', /Ctrl-click plants a flag/);
  await app.window.perform(keys('Left'));
  await app.waitForText('.tips', /F plants a flag/);
});
