import { expect, test } from 'vitest';
import { Coast } from '../../ui/board/coast';
import { geometryOf } from '../../ui/board/geometry-of';
import { PolygonGeometry } from '../../ui/board/polygon-geometry';
import { numberOf, sunkenNumberOf, Tiles } from '../../ui/board/tiles';

/** Four by four, each 1 wide and pointed at the top. Odd rows stand half a cell to the right. */
function hexagons(wraps) {
  const corners = [
    [0.5, 0],
    [1, 0.3],
    [1, 0.9],
    [0.5, 1.2],
    [0, 0.9],
    [0, 0.3],
  ];
  const outlines = Array.from({ length: 16 }, (_, at) => {
    const [column, row] = [at % 4, Math.floor(at / 4)];
    return corners.map(([x, y]) => [x + column + (row % 2) / 2, y + 0.9 * row]);
  });
  return geometryOf(new Tiles(4, 4, 0, 0, { outlines, period: wraps ? [4, 3.6] : null }));
}

const cellAt = (geometry, x, y) => {
  const address = geometry.addressAt({ x, y });
  return address && [Math.floor(address.x), Math.floor(address.y)];
};

test('a slanted side parts two cells, and a notch in the rim is no cell', () => {
  const geometry = hexagons(false);
  expect(cellAt(geometry, 0.75, 1.04)).toEqual([0, 0]);
  expect(cellAt(geometry, 0.75, 1.06)).toEqual([0, 1]);
  expect(cellAt(geometry, 1, 0.1)).toBeUndefined();
});

test('a point comes back from its address', () => {
  const geometry = hexagons(false);
  const { x, y } = geometry.pointAt(geometry.addressAt({ x: 2.31, y: 1.93 }));
  expect(Math.hypot(x - 2.31, y - 1.93)).toBeLessThan(1e-9);
});

test('a wrapped board repeats, and its opposite edges are near each other', () => {
  const geometry = hexagons(true);
  expect(cellAt(geometry, 1, 0.1)).toEqual([0, 3]);
  expect(cellAt(geometry, 0.5 - 40, 0.6 + 36)).toEqual([0, 0]);
  expect(geometry.distance({ x: 0, y: 0 }, { x: 3, y: 0 })).toBeCloseTo(1);
  expect(geometry.spotsOf(5, { left: 0, top: 0, right: 8, bottom: 7.2 })).toHaveLength(4);
});

test('the shore goes all round a pool, but not along the rim', () => {
  const sidesOf = (geometry, wet) =>
    new Coast(geometry, (index) => index === wet).stretchesOf(geometry.spot(wet)).length;
  expect(sidesOf(hexagons(false), 5)).toBe(6);
  expect(sidesOf(hexagons(false), 0)).toBe(2);
  expect(sidesOf(hexagons(true), 0)).toBe(6);
});

test('squares with other neighbours are still drawn as squares', () => {
  const outlines = [0, 1].map((x) => [
    [x, 0],
    [x + 1, 0],
    [x + 1, 1],
    [x, 1],
  ]);
  const geometry = geometryOf(new Tiles(2, 1, 0, 0, { outlines, period: [2, 1] }));
  expect(geometry).not.toBeInstanceOf(PolygonGeometry);
  expect(cellAt(geometry, -0.5, 7.5)).toEqual([1, 0]);
});

test('numbers go up to 12', () => {
  const read = (symbols, reader) => [...symbols].map((it) => reader(it.charCodeAt(0)));
  expect(read('9ABCF?', numberOf)).toEqual([9, 10, 11, 12, undefined, undefined]);
  expect(read('am', sunkenNumberOf)).toEqual([0, 12]);
});
