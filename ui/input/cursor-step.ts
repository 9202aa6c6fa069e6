// Where an arrow key leads. Left and right keep to a row, and up and down change it by one, so
// every cell is in reach on any shape.

import type { Cell } from '../backend/generated/types';
import { geometryOf } from '../board/geometry-of';
import type { Tiles } from '../board/tiles';

/** To count as above or below, being in line matters this much more than being near. */
const SIDEWAYS_COST = 3;
/** Outlines are rounded, so two equal costs may differ by this much. */
const TIE = 0.01;

/** Undefined at the edge of a board that does not wrap. */
export function cellBeyond(tiles: Tiles, from: Cell, dx: number, dy: number): Cell | undefined {
  const { width, height, mesh } = tiles;
  const next = { x: from.x + dx, y: from.y + dy };
  if (mesh?.period) return { x: (next.x + width) % width, y: (next.y + height) % height };
  if (!tiles.has(next)) return undefined;
  return mesh && dy !== 0 ? bestInLine(tiles, from, next) : next;
}

/** The cell of `next`'s row that lies most nearly above or below `from`. A tie keeps the column. */
function bestInLine(tiles: Tiles, from: Cell, next: Cell): Cell {
  const geometry = geometryOf(tiles);
  const here = geometry.centre(from);
  const cost = (cell: Cell) => {
    const { x, y } = geometry.centre(cell);
    return SIDEWAYS_COST * Math.abs(x - here.x) + Math.abs(y - here.y);
  };
  const row = Array.from({ length: tiles.width }, (_, x) => ({ x, y: next.y }));
  return row.reduce((best, cell) => (cost(cell) < cost(best) - TIE ? cell : best), next);
}
