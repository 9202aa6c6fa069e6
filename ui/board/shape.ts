// The shape of a cell, from which the shoreline is worked out. Lengths are in cells.

import type { Cell } from '../backend/generated/types';

export type Point = readonly [x: number, y: number];

export interface Corner {
  point: Point;
  /** The steps to the cells that meet here, this cell first. */
  cells: readonly Cell[];
}

export interface Shape {
  /** The outline, clockwise. */
  corners: readonly Corner[];
  centre: Point;
  /** How far a step moves the outline. */
  shift(step: Cell): Point;
}

function squareCorner(x: number, y: number): Corner {
  const [across, down] = [2 * x - 1, 2 * y - 1];
  const cells = [0, down].flatMap((y) => [0, across].map((x) => ({ x, y })));
  return { point: [x, y], cells };
}

export const SQUARE: Shape = {
  corners: [squareCorner(0, 0), squareCorner(1, 0), squareCorner(1, 1), squareCorner(0, 1)],
  centre: [0.5, 0.5],
  shift: ({ x, y }) => [x, y],
};

export function midpoint(a: Point, b: Point): Point {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

/** Each side of a closed outline, from one point to the next. */
export function sidesOf(outline: readonly Point[]): [from: Point, to: Point][] {
  return outline.map((point, at) => [point, outline[(at + 1) % outline.length] ?? point]);
}
