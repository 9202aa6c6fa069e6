import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrowsBetween, keys } from '../harness/gestures.mjs';
import { waitFor, waitForEqual } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const SIDES = Object.keys(STEPS);
const turned = (side, quarters) => SIDES[(SIDES.indexOf(side) + quarters) % 4];

/** Each tile of a route with the quarter turns that it needs, from the tiles' labels. */
function route(labels, at, entry, taken = []) {
  const label = at.x >= 0 && at.x < 5 && labels[at.y * 5 + at.x];
  if (!label || taken.some(({ x, y }) => x === at.x && y === at.y)) return;
  for (const turns of [0, 1, 2, 3]) {
    const sides = label.match(/north|east|south|west/g).map((side) => turned(side, turns));
    if (entry && !sides.includes(entry)) continue;
    const further = [...taken, { ...at, turns }];
    const exit = sides.find((side) => side !== entry);
    const next = exit && { x: at.x + STEPS[exit][0], y: at.y + STEPS[exit][1] };
    const whole = exit ? route(labels, next, turned(exit, 2), further) : further;
    if (whole) return whole;
  }
}

function tileLabels(app) {
  return app.page.evaluate(() =>
    [...document.querySelectorAll('.waterways button')].map((tile) => tile.ariaLabel),
  );
}

test('Channel is hidden before Begin and on leaving, and is won with keys', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('Channel');
  await app.waitForText('#channel-news', /Turn the tiles/);
  assert.equal(await app.page.has('[data-shape="start"]'), false);
  await app.clickButton('Begin');
  await app.waitForText('#channel-news', /Click a tile/);
  const labels = await tileLabels(app);
  await app.host.leaveWindow();
  await app.waitForText('#channel-news', /Paused/);
  assert.equal(await app.page.has('[data-shape="start"]'), false);
  await app.clickButton('Resume');
  await waitFor('the spring to take keys', () =>
    app.page.has('[data-stage="playing"] [data-shape="start"]:focus'),
  );

  let cursor = { x: 0, y: labels.findIndex((label) => label.startsWith('spring')) / 5 };
  for (const tile of route(labels, cursor)) {
    await app.window.perform(arrowsBetween(cursor, tile), keys(...Array(tile.turns).fill('space')));
    cursor = tile;
  }

  await app.waitForText('#channel-news', /The water is through/);
  await app.waitForText('.channel-side ol', /^\d+\.\d{3} s$/);
  await app.clickButton('Replay');
  await waitForEqual(() => app.page.attribute('.channel', 'data-stage'), 'waiting');
});

test('clicking the size that is already chosen keeps the round', async (t) => {
  const app = await browser.launch(t);
  await app.goTo('Channel');
  await app.clickButton('Begin');
  await app.waitForText('#channel-news', /Click a tile/);
  const labels = await tileLabels(app);

  await app.clickButton('5×5');

  await app.settle();
  assert.equal(await app.page.attribute('.channel', 'data-stage'), 'playing');
  assert.deepEqual(await tileLabels(app), labels);
});
