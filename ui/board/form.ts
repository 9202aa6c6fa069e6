// A convex outline, and what follows from it. Lengths are in cells.

import type { Rect } from '../backend/generated/types';
import { type Point, sidesOf } from './shape';

/** What all cells of one size and direction share. Points are measured from the cell's centre. */
export interface Form {
  /** Clockwise. */
  outline: readonly Point[];
  /** For each side, the unit vector that points into the cell. */
  normals: readonly Point[];
  /** How far each corner moves when every side moves inward by 1. */
  mitres: readonly Point[];
  /** Of the inscribed circle, whose middle is the cell's centre. */
  radius: number;
  /** The width of the pictures that are laid on it. */
  span: number;
  /** Holds the outline and those pictures. */
  box: Rect;
}

/** The art leaves its corners empty, so a picture may be wider than the inscribed circle. */
const SPAN_PER_RADIUS = 2.25;
const WIDEST_SPAN = 1.1;

function inward([from, to]: readonly [Point, Point]): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  return [-dy / length, dx / length];
}

/** How far a point is from the nearest side. It is negative outside. */
export function depthIn(
  { outline, normals }: Pick<Form, 'outline' | 'normals'>,
  x: number,
  y: number,
): number {
  return outline.reduce((least, corner, at) => {
    const normal = normals[at] ?? [0, 0];
    return Math.min(least, (x - corner[0]) * normal[0] + (y - corner[1]) * normal[1]);
  }, Infinity);
}

/** The point that is furthest from every side, found by climbing from the mean of the corners. */
export function incentreOf(outline: readonly Point[]): Point {
  const mean = (axis: 0 | 1) => outline.reduce((sum, at) => sum + at[axis], 0) / outline.length;
  const sides = { outline, normals: sidesOf(outline).map(inward) };
  let best: Point = [mean(0), mean(1)];
  let deepest = depthIn(sides, ...best);
  for (let step = 0.1; step > 0.004; step *= 0.7) {
    for (let turn = 0; turn < 24; turn++) {
      const angle = (turn * Math.PI) / 12;
      const next: Point = [best[0] + step * Math.cos(angle), best[1] + step * Math.sin(angle)];
      const depth = depthIn(sides, ...next);
      if (depth > deepest + 1e-4) [best, deepest] = [next, depth];
    }
  }
  return best;
}

export function formOf(outline: readonly Point[], widestSpan = WIDEST_SPAN): Form {
  const normals = sidesOf(outline).map(inward);
  const mitres = normals.map((after, at): Point => {
    const before = normals.at(at - 1) ?? after;
    const scale = 1 + before[0] * after[0] + before[1] * after[1];
    return [(before[0] + after[0]) / scale, (before[1] + after[1]) / scale];
  });
  const radius = depthIn({ outline, normals }, 0, 0);
  const span = Math.min(widestSpan, SPAN_PER_RADIUS * radius);
  const reach = (axis: 0 | 1, sign: number) =>
    sign * Math.max(span / 2, ...outline.map((corner) => sign * corner[axis]));
  const box = { left: reach(0, -1), top: reach(1, -1), right: reach(0, 1), bottom: reach(1, 1) };
  return { outline, normals, mitres, radius, span, box };
}

/** The outline with every side moved inward. */
export function inset({ outline, mitres }: Form, by: number): Point[] {
  return outline.map(([x, y], at) => {
    const [dx, dy] = mitres[at] ?? [0, 0];
    return [x + dx * by, y + dy * by];
  });
}

/** The part of an outline that lies between two heights. */
export function slice(outline: readonly Point[], top: number, bottom: number): Point[] {
  const points: Point[] = [];
  for (const [from, to] of sidesOf(outline)) {
    const [x, y] = from;
    if (y >= top && y <= bottom) points.push(from);
    for (const level of y < to[1] ? [top, bottom] : [bottom, top]) {
      const share = (level - y) / (to[1] - y);
      if (share > 0 && share < 1) points.push([x + (to[0] - x) * share, level]);
    }
  }
  return points;
}
