import assert from 'node:assert/strict';
import { test } from 'node:test';
import { releaseBinary } from '../harness/build-products.mjs';
import { safeCells } from '../harness/fresh-game.mjs';
import { arrowsBetween, keys } from '../harness/gestures.mjs';
import { placesIn, safeCellsByName } from '../harness/heard-board.mjs';
import { eventually, waitFor } from '../harness/wait.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { NativeWindow } from './harness/native-window.mjs';
import { ACCESSIBLE, startScreenReader } from './harness/screen-reader.mjs';

const desktop = useDesktop();

const symbolOf = (name) => (name === 'empty' ? '0' : (name.match(/^\d/)?.[0] ?? '.'));
const isCovered = (name) => name.startsWith('covered');

/** A player who has only the keys and the accessibility tree. */
async function launchBlind(t, args) {
  const readTree = startScreenReader(t, desktop.env);
  const game = await desktop.start(releaseBinary(), args, ACCESSIBLE);
  t.after(() => game.stop());
  const window = await NativeWindow.find(desktop, 'Clearwater');
  await window.activate();
  const readRows = async () => (await readTree()).rows;
  await waitFor('the grid', async () => (await readRows()).flat().some(isCovered));

  const hear = (pattern) =>
    eventually(async () => {
      const [spoken] = (await readTree()).spoken;
      assert.match(spoken, pattern);
      return spoken;
    });

  /** Opens what `findSafe` makes of the cells' names, and returns where the cursor ends. */
  async function win(start, findSafe) {
    let cursor = start;
    for (let cells = findSafe(await eventually(readRows)); cells.length > 0; ) {
      for (const cell of cells) {
        await window.perform(arrowsBetween(cursor, cell), keys('space'));
        cursor = cell;
      }
      await waitFor('the cells to open', async () => {
        const rows = await readRows();
        return cells.every(({ x, y }) => !isCovered(rows[y][x]));
      });
      // A walk of the tree takes long enough to begin before the last move and end after it.
      cells = findSafe(await eventually(readRows));
    }
    await hear(/^All clear!/);
    return cursor;
  }

  return { window, hear, win };
}

test('a no-guess Expert game is won from keys and the accessibility tree alone', async (t) => {
  const { window, hear, win } = await launchBlind(t, ['--board', '30x16/99', '--no-guess']);
  await window.perform(keys('c'));
  const [start] = placesIn(await hear(/^column \d+, row \d+\. Mines left: 99\./));
  await window.perform(keys('space'));
  await hear(/^opened \d+ cells$/);
  await window.perform(keys('n'));
  await hear(/^north-west (empty|\d), north /);

  const symbols = (rows) => rows.map((row) => row.map(symbolOf).join(''));
  const cursor = await win(start, (rows) => safeCells(symbols(rows), 99));

  await window.perform(arrowsBetween(cursor, { x: cursor.x, y: -1 }));
  await hear(/^top edge$/);
});

test('no-guess hexagons are won from keys and the accessibility tree alone', async (t) => {
  const args = ['--board', '12x12/28 hexagons', '--seed', '7', '--grade', 'pairs'];
  const { window, hear, win } = await launchBlind(t, args);
  await window.perform(keys('c'));
  const [start] = placesIn(await hear(/Mines left: 28\..*Hexagons/));
  await window.perform(keys('n'));
  await hear(/^(empty|\d) at column \d+, row \d+; /);

  await win(start, safeCellsByName);
});
