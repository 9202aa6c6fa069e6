import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrowsBetween, keys } from '../harness/gestures.mjs';
import { placesIn, safeCellsByName } from '../harness/heard-board.mjs';
import { useBrowser } from './harness/browser.mjs';

const browser = useBrowser();

const FLAT = 'hexagons triangles octagons cairo kagome florets penrose knight'.split(' ');
const WRAPPED = ['squares', 'hexagons', 'triangles'].map((name) => `wrapped ${name}`);

/** Returns the game with its cursor showing, and what a screen reader can learn of it. */
async function launch(t, board, ...more) {
  const app = await browser.launch(t, { args: ['--board', board, '--seed', '7', ...more] });
  async function press(...steps) {
    await app.window.perform(steps);
    await app.settle();
    // The grid follows a frame behind the board.
    await app.settle();
    return app.page.evaluate(() => {
      const grid = document.getElementById('grid');
      const [, x, y] = grid.getAttribute('aria-activedescendant').split('-').map(Number);
      return {
        cursor: { x, y },
        rows: [...grid.children].map((row) => [...row.children].map((cell) => cell.ariaLabel)),
        spoken: document.getElementById('announcer').textContent.trim(),
      };
    });
  }
  return { app, press, ...(await press(keys('c'))) };
}

for (const shape of [...FLAT, ...WRAPPED]) {
  test(`the keys reach every cell of ${shape}`, async (t) => {
    const { app, press, rows } = await launch(t, `6x6/4 ${shape}`);
    const reached = new Set();
    // On a wrapped board a whole lap ends where it began, and otherwise at the edge.
    await press(keys(...rows.map(() => 'Up')));
    for (const row of rows) {
      await app.window.perform(keys(...row.map(() => 'Left')));
      for (const _ of row) {
        reached.add(JSON.stringify((await press()).cursor));
        await app.window.perform(keys('Right'));
      }
      await app.window.perform(keys('Down'));
    }
    assert.equal(reached.size, rows.flat().length);
  });
}

test('the cursor crosses a wrapped edge, and says where it came out', async (t) => {
  const { press, cursor, rows, spoken } = await launch(t, '9x9/10 wrapped hexagons');
  assert.match(spoken, /Hexagons, wrapped, in \d+ columns and \d+ rows\.$/);
  const corner = { x: rows[0].length - 1, y: rows.length - 1 };

  const after = await press(arrowsBetween(cursor, { x: -1, y: -1 }));

  assert.deepEqual([after.cursor, ...placesIn(after.spoken)], [corner, corner]);
});

test('down from a triangle of kagome is the hexagon under it, in another column', async (t) => {
  const { press, cursor, rows } = await launch(t, '9x9/10 kagome');
  await press(arrowsBetween(cursor, { x: cursor.x, y: 0 }), keys(...rows[0].map(() => 'Left')));

  const after = await press(keys('Right', 'Down'));

  assert.deepEqual([after.cursor, after.spoken], [{ x: 0, y: 1 }, 'column 1, row 2']);
});

test('a knight’s neighbours are read by their places', async (t) => {
  const { press, cursor } = await launch(t, '9x9/10 knight');

  const { spoken } = await press(arrowsBetween(cursor, { x: 0, y: 0 }), keys('n'));

  assert.equal(spoken, 'covered at column 3, row 2; covered at column 2, row 3');
});

for (const shape of ['hexagons', 'knight', 'wrapped triangles']) {
  test(`a game of ${shape} is won from the names of its cells`, async (t) => {
    const { app, press } = await launch(t, `9x9/12 ${shape}`, '--grade', 'pairs');
    let now = await press(keys('u'));
    assert.match(
      now.rows[now.cursor.y][now.cursor.x],
      /^\d+, with no flag and \d+ covered: column/,
    );

    for (let cell = safeCellsByName(now.rows)[0]; cell; cell = safeCellsByName(now.rows)[0])
      now = await press(arrowsBetween(now.cursor, cell), keys('space'));

    await app.waitForOutcome('won');
  });
}
