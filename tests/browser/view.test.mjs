import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  holding,
  keys,
  turnWheel,
  WHEEL_DOWN,
  WHEEL_RIGHT,
  WHEEL_UP,
} from '../harness/gestures.mjs';
import { EXPERT, launchKnownGame } from '../harness/known-game.mjs';
import { centreOf, overlap } from '../harness/rect.mjs';
import { eventually, waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

const pans = (axis) => (now, before) => now[axis] < before[axis] && now.width === before.width;
const grows = (now, before) => now.width > before.width;
const shrinks = (now, before) => now.width < before.width;

/** Performs a gesture over the board, and waits until the board's rect `changes` as it should. */
async function changeView(app, gesture, changes) {
  const before = await app.page.rect('#board-frame');
  await app.window.perform(centreOf(await app.page.rect('canvas#board')), gesture);
  await eventually(async () => {
    const now = await app.page.rect('#board-frame');
    assert.ok(changes(now, before), `from ${JSON.stringify(before)} to ${JSON.stringify(now)}`);
  });
}

test('a large board pans and zooms, and the game stays as it was', async (t) => {
  const app = await browser.launch(t, { args: ['--board', '200x200/6000', '--seed', '7'] });
  await waitFor('the opening', async () => (await app.counters()).unopened < 200 * 200);
  const counters = await app.counters();
  const timer = await app.page.rect('#timer');

  await changeView(app, turnWheel(WHEEL_DOWN, 1), pans('y'));
  await changeView(app, turnWheel(WHEEL_RIGHT, 1), pans('x'));
  await changeView(app, holding('ctrl', turnWheel(WHEEL_UP, 1)), grows);
  await changeView(app, keys('minus'), shrinks);
  await changeView(app, keys('plus'), grows);
  await app.window.perform(keys('0'));
  await app.waitUntilBoardFits();

  assert.deepEqual(await app.counters(), counters);
  assert.equal(await app.page.text('#timer'), '00:00:00');
  await waitForEqual(() => app.page.rect('#timer'), timer);
});

test('clicks land on the right cells after a zoom and a pan', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser, { board: EXPERT });
  for (let step = 0; step < 3; step += 1) await changeView(app, keys('plus'), grows);
  await changeView(app, turnWheel(WHEEL_DOWN, 1), pans('y'));

  const distance = ({ x, y }) => Math.hypot(x - model.start.x, y - model.start.y);
  const nearest = model.coveredClues().sort((a, b) => distance(a) - distance(b));
  for (const cell of nearest.slice(0, 5)) await game.open(cell);

  await app.window.perform(keys('0'));
  await app.waitUntilBoardFits();
  await game.win();
});

test('dragging the minimap pans, and brings the last cells out from under it', async (t) => {
  const app = await browser.launch(t, { args: ['--board', '200x200/6000', '--seed', '7'] });
  const map = await waitFor('the minimap', () => app.page.rect('#minimap'));
  await app.tab.mouse.move(map.x + map.width / 2, map.y + map.height / 2);
  await app.tab.mouse.down();
  await app.tab.mouse.move(map.x + map.width, map.y + map.height);
  await app.tab.mouse.up();

  await eventually(async () => {
    assert.equal(overlap(await app.page.rect('.zoom'), await app.page.rect('#board-frame')), false);
  });
});

test('the view outlasts a restart, and a new game resets it', async (t) => {
  const { app, game, model } = await launchKnownGame(t, browser);
  const fitted = await app.page.rect('#board-frame');
  await game.open(model.coveredClues()[0]);
  for (let step = 0; step < 2; step += 1) await changeView(app, keys('plus'), grows);
  await changeView(app, turnWheel(WHEEL_DOWN, 1), pans('y'));
  const zoomed = await app.page.rect('#board-frame');
  await app.tab.waitForTimeout(600);
  await app.settle();

  await app.restart();
  await waitForEqual(() => app.page.rect('#board-frame'), zoomed);

  await app.clickButton('New game');
  await waitForEqual(() => app.page.rect('#board-frame'), fitted);
});
