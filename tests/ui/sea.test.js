import { expect, test } from 'vitest';
import { layOutOdds } from '../../ui/board/odds-layout';
import { cellsOf } from '../../ui/board/rect';
import { SQUARE } from '../../ui/board/shape';
import { coastsOf } from '../../ui/board/shore';
import { Tiles } from '../../ui/board/tiles';
import { notesOfOpening } from '../../ui/sound/opening';

const sidesAround = (...cells) =>
  coastsOf(
    SQUARE,
    cells.map(([x, y]) => ({ x, y })),
  ).map((coast) => coast.length);

test('cells that share a side share a coast, and those that touch at a point do not', () => {
  expect(sidesAround([0, 0], [1, 0], [1, 1])).toEqual([8]);
  expect(sidesAround([0, 0], [1, 1])).toEqual([4, 4]);
});

function layOut(symbols, odds) {
  const tiles = new Tiles(symbols.length, 1);
  const { area } = tiles;
  tiles.apply({ area, tiles: symbols });
  const layout = layOutOdds(tiles, odds, cellsOf(area));
  return { ...layout, singles: layout.singles.map(({ x }) => x) };
}

test('odds leave a right flag alone, and state the far cells once', () => {
  expect(layOut('F11....', [100, 0, 0, 50, 20, 20, 20])).toEqual({ singles: [3], shared: 20 });
});

test('a wider opening has more notes', () => {
  const counts = [1, 4, 30, 1e6].map((cells) => notesOfOpening(cells).length);
  expect(counts).toEqual([1, 2, 5, 7]);
});
