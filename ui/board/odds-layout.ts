// Decides which cells carry their own odds, and the figure that all the others share.

import type { Cell } from '../backend/generated/types';
import { COVERED, FLAG, isCovered, isWet, type Tiles } from './tiles';

export interface OddsLayout {
  /** The cells that are tinted. */
  singles: Cell[];
  /** The odds that all other covered cells share. */
  shared: number | undefined;
}

function isOnFrontier(tiles: Tiles, cell: Cell): boolean {
  return tiles.neighbours(cell).some((near) => !isWet(tiles.at(near)));
}

function commonest(values: number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function layOutOdds(tiles: Tiles, odds: Uint8Array, visible: Cell[]): OddsLayout {
  const oddsAt = (cell: Cell) => odds[tiles.index(cell)] ?? 0;
  const isRightFlag = (cell: Cell) => tiles.at(cell) === FLAG && oddsAt(cell) === 100;
  const isFar = (cell: Cell) => tiles.at(cell) === COVERED && !isOnFrontier(tiles, cell);
  const covered = visible.filter((cell) => isCovered(tiles.at(cell)) && !isRightFlag(cell));
  const shared = commonest(covered.filter(isFar).map(oddsAt));
  const shares = (cell: Cell) => oddsAt(cell) === shared && isFar(cell);
  return { singles: covered.filter((cell) => !shares(cell)), shared };
}
