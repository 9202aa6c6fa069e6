// Decides which cells carry their own odds, and where the figure for all the others is stated.

import type { Cell, Rect } from '../backend/generated/types';
import { blockAround, cellsOf, overlap } from './rect';
import { COVERED, FLAG, isCovered, isWet, type Tiles, ZERO } from './tiles';

export interface OddsLayout {
  /** The cells that are tinted. */
  singles: Cell[];
  /** The odds that all other covered cells share, unless there is nowhere to state them. */
  shared: number | undefined;
  /** The first of the cells that the caption takes, which may be off the board. */
  caption: Cell | undefined;
}

function isOnFrontier(tiles: Tiles, cell: Cell): boolean {
  return cellsOf(overlap(blockAround(cell), tiles.area)).some((near) => !isWet(tiles.at(near)));
}

function commonest(values: number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The first `length` cells in a row that are all free. */
function findRun(area: Rect, length: number, isFree: (cell: Cell) => boolean): Cell | undefined {
  for (let y = area.top; y < area.bottom; y++) {
    for (let x = area.left, run = 0; x < area.right; x++) {
      run = isFree({ x, y }) ? run + 1 : 0;
      if (run === length) return { x: x + 1 - length, y };
    }
  }
  return undefined;
}

/** `room` is where a caption of `captionCells` may lie. */
export function layOutOdds(
  tiles: Tiles,
  odds: Uint8Array,
  { visible, room, captionCells }: { visible: Rect; room: Rect; captionCells: number },
): OddsLayout {
  const oddsAt = (cell: Cell) => odds[tiles.index(cell)] ?? 0;
  const isRightFlag = (cell: Cell) => tiles.at(cell) === FLAG && oddsAt(cell) === 100;
  const isFar = (cell: Cell) => tiles.at(cell) === COVERED && !isOnFrontier(tiles, cell);
  const covered = cellsOf(visible).filter(
    (cell) => isCovered(tiles.at(cell)) && !isRightFlag(cell),
  );
  const shared = commonest(covered.filter(isFar).map(oddsAt));
  const shares = (cell: Cell) => oddsAt(cell) === shared && isFar(cell);
  const beside = { ...tiles.area, left: -captionCells, right: 0 };
  const above = { ...tiles.area, top: -1, bottom: 0 };
  const place = (area: Rect, isFree = (_: Cell) => true) =>
    findRun(overlap(area, room), captionCells, isFree);
  // It goes where it hides least. Blank sand will never be clicked, and far water seldom.
  const caption =
    place(beside) ??
    place(above) ??
    place(visible, (cell) => tiles.at(cell) === ZERO) ??
    place(visible, shares);
  if (!caption) return { singles: covered, shared: undefined, caption };
  return { singles: covered.filter((cell) => !shares(cell)), shared, caption };
}
