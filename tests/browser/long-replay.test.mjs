// A replay that comes to the page in several stretches.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { keys } from '../harness/gestures.mjs';
import { waitFor } from '../harness/wait.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

const SIDE = 75;
const [CELLS, MINES] = [SIDE ** 2, (SIDE / 3) ** 2];
const MOVES = CELLS - MINES;
const MS_A_MOVE = 2;

/** No cell is a zero, so each move opens one. */
function longReplay() {
  const lines = Array.from({ length: SIDE }, (_, line) => line);
  const isMine = (x, y) => x % 3 === 1 && y % 3 === 1;
  const rows = lines.map((y) => lines.map((x) => (isMine(x, y) ? '*' : '0')).join(''));
  const safe = lines.flatMap((y) => lines.filter((x) => !isMine(x, y)).map((x) => [x, y]));
  const events = safe.flatMap(([x, y], move) =>
    ['lc', 'lr'].map((kind) => `${(move * MS_A_MOVE) / 1000} ${kind} (${x * 16} ${y * 16})`),
  );
  const header = [`Width: ${SIDE}`, `Height: ${SIDE}`, `Mines: ${MINES}`, 'Board:'];
  return [...header, ...rows, 'Events:', ...events].join('\n');
}

async function launch(t) {
  const file = join(browser.newFolder('replay'), 'long.rawvf');
  writeFileSync(file, longReplay());
  const app = await browser.launch(t, { args: [file] });
  await waitFor('the replay to begin', async () => (await app.counters()).unopened < CELLS);
  await app.clickButton('Next move');
  return app;
}

function seekToMove(app, move) {
  const seek = (value) =>
    Object.assign(document.querySelector('[name="timeline"]'), { value }).dispatchEvent(
      new Event('input'),
    );
  return app.page.evaluate(seek, (move - 1) * MS_A_MOVE);
}

const waitForMove = (app, move) =>
  app.waitForCounters({ minesLeft: move === MOVES ? 0 : MINES, unopened: CELLS - move });

async function movesBeforeSecondStretch(app) {
  const ask = () => window.__TAURI_INTERNALS__.invoke('timeline', { game: 2 });
  const { spans } = await app.tab.evaluate(ask);
  assert.ok(spans.length > 2);
  return Math.floor(spans[1].from / 2);
}

test('seeks and steps cross from one stretch to another', async (t) => {
  const app = await launch(t);
  const edge = await movesBeforeSecondStretch(app);

  for (const move of [MOVES - 1, 7, edge - 2]) {
    await seekToMove(app, move);
    await waitForMove(app, move);
  }
  for (const move of [-1, 0, 1, 2]) {
    await app.window.perform(keys('period'));
    await waitForMove(app, edge + move);
  }
  await app.window.perform(keys('comma', 'comma', 'comma', 'comma'));
  await waitForMove(app, edge - 2);

  await seekToMove(app, 4000);
  await waitForMove(app, 4000);
  await app.clickButton('Play from here');
  await waitFor('the practice mark', () => app.page.has('#practice'));
  await waitForMove(app, 4000);
});

test('it plays through every stretch, and then starts again', async (t) => {
  const app = await launch(t);
  await app.choose('speed', '8');

  await app.clickButton('Play');
  await waitForMove(app, MOVES);

  await app.choose('speed', '0.25');
  await app.clickButton('Play');
  await waitFor('the start', async () => (await app.counters()).unopened > CELLS - 1000);
});
