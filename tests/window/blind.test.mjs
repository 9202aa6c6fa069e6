import assert from 'node:assert/strict';
import { test } from 'node:test';
import { releaseBinary } from '../harness/build-products.mjs';
import { safeCells } from '../harness/fresh-game.mjs';
import { arrowsBetween, keys } from '../harness/gestures.mjs';
import { eventually, waitFor } from '../harness/wait.mjs';
import { useDesktop } from './harness/desktop.mjs';
import { NativeWindow } from './harness/native-window.mjs';
import { ACCESSIBLE, startScreenReader } from './harness/screen-reader.mjs';

const desktop = useDesktop();

const symbolOf = (name) => (name === 'empty' ? '0' : (name.match(/^\d/)?.[0] ?? '.'));

test('a no-guess Expert game is won from keys and the accessibility tree alone', async (t) => {
  const readTree = startScreenReader(t, desktop.env);
  const game = await desktop.start(
    releaseBinary(),
    ['--board', '30x16/99', '--no-guess'],
    ACCESSIBLE,
  );
  t.after(() => game.stop());
  const window = await NativeWindow.find(desktop, 'Clearwater');
  await window.activate();
  const readRows = async () => (await readTree()).rows.map((row) => row.map(symbolOf).join(''));
  const hear = (pattern) =>
    eventually(async () => {
      const [spoken] = (await readTree()).spoken;
      assert.match(spoken, pattern);
      return spoken.match(pattern);
    });
  await waitFor('the grid', async () => (await readRows()).join('') === '.'.repeat(480));

  await window.perform(keys('c'));
  const [, column, row] = await hear(/^column (\d+), row (\d+)\. Mines left: 99\./);
  let cursor = { x: column - 1, y: row - 1 };
  await window.perform(keys('space'));
  await hear(/^opened \d+ cells$/);
  await window.perform(keys('n'));
  await hear(/^north-west (empty|\d), north /);

  for (let rows = await eventually(readRows); ; ) {
    const cells = safeCells(rows, 99);
    if (cells.length === 0) break;
    for (const cell of cells) {
      await window.perform(arrowsBetween(cursor, cell), keys('space'));
      cursor = cell;
    }
    rows = await waitFor('the cells to open', async () => {
      const now = await readRows();
      return cells.every(({ x, y }) => now[y][x] !== '.') && now;
    });
  }

  await hear(/^All clear!/);
  await window.perform(arrowsBetween(cursor, { x: cursor.x, y: -1 }));
  await hear(/^top edge$/);
});
