import { expect, test } from 'vitest';
import { layOutOdds } from '../../ui/board/odds-layout';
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

function layOut(symbols, odds, captionCells, margin = 0) {
  const tiles = new Tiles(symbols.length, 1);
  const { area } = tiles;
  tiles.apply({ area, tiles: symbols });
  const room = { ...area, left: -margin };
  const layout = layOutOdds(tiles, odds, { visible: area, room, captionCells });
  return { ...layout, singles: layout.singles.map(({ x }) => x) };
}

test('odds leave a right flag alone, and state the far cells once, over far cells', () => {
  const odds = [100, 0, 0, 50, 20, 20, 20];
  expect(layOut('F11....', odds, 3)).toEqual({ singles: [3], shared: 20, caption: { x: 4, y: 0 } });
  expect(layOut('F11....', odds, 4).singles).toEqual([3, 4, 5, 6]);
});

test('the figure for far cells goes beside the board, or else on blank sand', () => {
  const odds = [0, 0, 0, 100, 20, 20];
  expect(layOut('001...', odds, 2, 5).caption).toEqual({ x: -2, y: 0 });
  expect(layOut('001...', odds, 2, 1).caption).toEqual({ x: 0, y: 0 });
});

test('a wider opening has more notes', () => {
  const counts = [1, 4, 30, 1e6].map((cells) => notesOfOpening(cells).length);
  expect(counts).toEqual([1, 2, 5, 7]);
});
