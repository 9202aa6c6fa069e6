import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch } from './harness/app.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { clickCells, winByLogic } from './harness/fresh-game.mjs';
import { arrowsBetween, keys } from './harness/gestures.mjs';
import { NativeWindow } from './harness/native-window.mjs';
import { waitFor, waitForEqual } from './harness/wait.mjs';

const desktop = useDesktop();

test('the daily begins at its anchor, and only the first attempt counts', async (t) => {
  const app = await launch(t, desktop);
  await app.goTo('Daily');
  await app.closeDialog('Play today’s board');
  const id = await waitFor('the start', () =>
    app.page.attribute('[aria-label$="safe start"]', 'id'),
  );
  const [x, y] = id.split('-').slice(1).map(Number);
  await clickCells(
    app,
    [{ x: 0, y: 0 }],
    Number(await app.page.attribute('#grid', 'aria-colcount')),
  );
  await app.waitForText('#explanation', /Begin at the anchor/);

  await winByLogic(app, (await app.counters()).minesLeft, { x, y });

  await app.openDialog('Calendar');
  await app.waitForText('#streak', /Streak: 1/);
  assert.match(
    await app.page.property('dialog textarea', 'value'),
    /^Clearwater Daily \d{4}-\d\d-\d\d\nCleared in/,
  );
  await app.closeDialog('Play it again as practice');
  await waitFor('the practice mark', () => app.page.has('#practice'));
});

test('a countdown ends by itself at zero', async (t) => {
  const app = await launch(t, desktop);
  await app.goTo('Countdown');
  await app.fillIn('seconds', 2);
  await app.closeDialog('Start');
  await app.waitForText('#timer', /00:00:02/);

  await clickCells(app, [{ x: 4, y: 4 }], 9);

  await app.waitForText('#result', /Time’s up!2\.000 s/);
});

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

test('Channel prompts, pauses on leaving, and is won with keys', async (t) => {
  const app = await launch(t, desktop);
  await app.goTo('Channel');
  await app.clickOn('[data-shape="start"]');
  await app.waitForText('#channel-news', /Press Begin/);
  const labels = await app.page.evaluate(() =>
    [...document.querySelectorAll('.waterways button')].map((tile) =>
      tile.getAttribute('aria-label'),
    ),
  );
  await app.clickButton('Begin');
  await app.waitForText('#channel-news', /Click a tile/);
  await NativeWindow.openAnother(t, desktop);
  await app.waitForText('#channel-news', /Paused/);
  await app.window.activate();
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
