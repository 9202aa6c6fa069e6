// Where a puzzle's cells and line totals lie. Lengths are in cells of the mean size.

import type { PuzzleView, Rect } from '../backend/generated/types';
import { depthIn, formOf, incentreOf } from '../board/form';
import type { Spot } from '../board/geometry';
import type { Side } from '../board/polygon-geometry';
import { widened } from '../board/rect';
import { type Point, sidesOf } from '../board/shape';
import { cellsOf } from './clues';

const MARGIN = 0.4;
/** Between a line's total and its first cell, for the arrow. */
const CLEARANCE = 0.42;

/** The place of a line's total. */
export interface Post {
  clue: number;
  x: number;
  y: number;
  /** Towards its cells, in degrees clockwise from east. */
  angle: number;
}

/** It is negative for an outline that runs anticlockwise. */
function areaOf(outline: Point[]): number {
  return sidesOf(outline).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0) / 2;
}

function postOf(clue: number, [x, y]: Point, cells: Spot[]): Post {
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || !last) return { clue, x, y, angle: 90 };
  const angle = Math.atan2(last.y - y, last.x - x);
  const back = Math.max(0, CLEARANCE + depthIn(first.form, x - first.x, y - first.y));
  return {
    clue,
    x: x - back * Math.cos(angle),
    y: y - back * Math.sin(angle),
    angle: (angle * 180) / Math.PI,
  };
}

export class Layout {
  readonly spots: Spot[];
  readonly posts: Post[];
  readonly box: Rect;
  private readonly facing: (Side | undefined)[][];

  constructor({ outlines, clues, about }: PuzzleView) {
    const area = outlines.reduce((sum, outline) => sum + Math.abs(areaOf(outline)), 0);
    const unit = Math.sqrt(area / outlines.length) || 1;
    const scaled = ([x, y]: Point): Point => [x / unit, y / unit];
    const rings = outlines.map((it) => (areaOf(it) < 0 ? it.toReversed() : it).map(scaled));
    this.spots = rings.map((ring, index) => {
      const [x, y] = incentreOf(ring);
      const form = formOf(ring.map((corner) => [corner[0] - x, corner[1] - y]));
      return { index, cell: about.places[index] ?? { x: index, y: 0 }, x, y, form };
    });
    this.posts = clues.flatMap((shown) => {
      if (shown.kind !== 'line' || !shown.clue.at) return [];
      return postOf(
        shown.id,
        scaled(shown.clue.at),
        cellsOf(shown).map((cell) => this.spot(cell)),
      );
    });
    const points = [...rings.flat(), ...this.posts.map(({ x, y }): Point => [x, y])];
    const edge = (pick: typeof Math.min, axis: 0 | 1) =>
      points.map((point) => point[axis]).reduce((a, b) => pick(a, b));
    const [left, top] = [edge(Math.min, 0), edge(Math.min, 1)];
    this.box = widened({ left, top, right: edge(Math.max, 0), bottom: edge(Math.max, 1) }, MARGIN);
    const sides = new Map<string, Side>();
    for (const [index, ring] of rings.entries()) {
      for (const [corner, side] of sidesOf(ring).entries()) sides.set(`${side}`, { index, corner });
    }
    this.facing = rings.map((ring) => sidesOf(ring).map(([a, b]) => sides.get(`${[b, a]}`)));
  }

  spot(index: number): Spot {
    const spot = this.spots[index];
    if (!spot) throw new RangeError(`The puzzle has no cell ${index}`);
    return spot;
  }

  /** The same side as the cell beyond it has it, or undefined on the rim. */
  across({ index, corner }: Side): Side | undefined {
    return this.facing[index]?.[corner];
  }
}
