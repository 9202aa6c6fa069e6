// SVG paths and transforms for a puzzle's cells.

import { inset } from '../board/form';
import type { Spot } from '../board/geometry';
import { type Point, sidesOf } from '../board/shape';
import { roomIn } from '../board/trace';
import type { Layout } from './layout';

/** `points` are measured from `origin`. */
export function lineThrough(points: readonly Point[], origin = { x: 0, y: 0 }): string {
  const place = ([x, y]: Point) => `${(origin.x + x).toFixed(3)} ${(origin.y + y).toFixed(3)}`;
  return `M${points.map(place).join('L')}`;
}

export function outlineOf(spot: Spot, margin = 0): string {
  return `${lineThrough(inset(spot.form, margin * roomIn(spot)), spot)}z`;
}

export function outlinesOf(layout: Layout, cells: number[], margin = 0): string {
  return cells.map((cell) => outlineOf(layout.spot(cell), margin)).join('');
}

/** The sides that part these cells from all else. */
export function borderOf(layout: Layout, cells: number[]): string {
  const inside = new Set(cells);
  const outerSides = (index: number) =>
    sidesOf(layout.spot(index).form.outline)
      .filter((_, corner) => !inside.has(layout.across({ index, corner })?.index ?? -1))
      .map((side) => lineThrough(side, layout.spot(index)));
  return cells.flatMap(outerSides).join('');
}

/** Makes the unit square lie on the cell. */
export function onto({ x, y, form }: Spot, scale = 1): string {
  const side = scale * form.span;
  return `translate(${x - side / 2} ${y - side / 2}) scale(${side})`;
}
