// The shoreline between polygons: every side with water on one hand and sand on the other.

import type { Rect } from '../backend/generated/types';
import type { Brush } from './brush';
import { shownCoat } from './coat';
import type { Spot } from './geometry';
import type { Sea } from './palette';
import type { PolygonGeometry, Side } from './polygon-geometry';
import { fill } from './polygon-ground';
import { modulo, widened } from './rect';
import { shownTile } from './scene';
import type { Point } from './shape';
import { isWet } from './tiles';

// In cells.
const BEND = 0.28;
export const FOAM = 0.055;
export const SHALLOWS = [0.56, 0.44, 0.33];
export const WET_SAND = [0.25, 0.18, 0.12];
/** How far beyond a cell the shore can change with it. */
export const SHORE_REACH = 0.56;
/** A bend is drawn as this many straight pieces, which are much quicker to stroke than a curve. */
const BEND_PIECES = 5;

/** One side's part of the shoreline, measured from the centre of its wet cell. */
interface Stretch {
  spot: Spot;
  start: Point;
  corner: Point;
  /** Round the corner to the next side. It is empty where the shore meets the rim. */
  bend: Point[];
  /** Whether the bend cuts a corner off the water, and not off the sand. */
  isBay: boolean;
}

export class Coast {
  constructor(
    private readonly geometry: Pick<PolygonGeometry, 'spot' | 'across'>,
    private readonly isWetAt: (index: number) => boolean,
  ) {}

  stretchesOf(spot: Spot): Stretch[] {
    const { index, form } = spot;
    const stretches: Stretch[] = [];
    if (!this.isWetAt(index)) return stretches;
    for (const [corner, from] of form.outline.entries()) {
      const side = { index, corner };
      const beyond = this.geometry.across(side);
      if (!beyond || this.isWetAt(beyond.index)) continue;
      const [end, way] = [this.cornerOf(index, corner + 1), this.bendAlong(side)];
      const start: Point = this.follow(side, -1) ? [from[0] + way[0], from[1] + way[1]] : from;
      const next = this.follow(side, 1);
      const onward = next && this.bendAlong(next);
      const isBay = onward !== undefined && way[0] * onward[1] > way[1] * onward[0];
      const bend = onward ? curve(end, way, onward) : [];
      stretches.push({ spot, start, corner: end, bend, isBay });
    }
    return stretches;
  }

  /** The next side of the shore, or the last. Cells that touch only at a point stay apart. */
  private follow(from: Side, turn: 1 | -1): Side | undefined {
    for (let { index, corner } = from; ; ) {
      const sides = this.geometry.spot(index).form.outline.length;
      const side = { index, corner: modulo(corner + turn, sides) };
      const beyond = this.geometry.across(side);
      if (!beyond) return undefined;
      if (!this.isWetAt(beyond.index)) return side;
      ({ index, corner } = beyond);
    }
  }

  private cornerOf(index: number, corner: number): Point {
    const { outline } = this.geometry.spot(index).form;
    return outline[corner % outline.length] ?? [0, 0];
  }

  /** Along a side, for as far as a bend takes of it. */
  private bendAlong({ index, corner }: Side): Point {
    const [from, to] = [this.cornerOf(index, corner), this.cornerOf(index, corner + 1)];
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const share = Math.min(0.45, BEND / Math.hypot(dx, dy));
    return [dx * share, dy * share];
  }
}

function curve(corner: Point, arriving: Point, leaving: Point): Point[] {
  return Array.from({ length: BEND_PIECES + 1 }, (_, piece) => {
    const [before, after] = [(1 - piece / BEND_PIECES) ** 2, (piece / BEND_PIECES) ** 2];
    const along = (axis: 0 | 1) => corner[axis] - before * arriving[axis] + after * leaving[axis];
    return [along(0), along(1)];
  });
}

/** Fills the corner that a bend cuts off, and the line between the cells there. */
function roundOff(brush: Brush, { spot, corner, bend, isBay }: Stretch): void {
  const coat = isBay ? brush.palette.coats.sand : shownCoat(brush, spot);
  fill(brush, spot, [corner, ...bend], coat.face);
  Object.assign(brush.context, { strokeStyle: coat.face, lineWidth: 1 }).closePath();
  brush.context.stroke();
}

export function paintCoast(brush: Brush, geometry: PolygonGeometry, sea: Sea, box: Rect): void {
  const { context, camera, scene, now } = brush;
  const coast = new Coast(geometry, (index) => isWet(shownTile(scene, index, now)));
  const stretches = geometry
    .spotsIn(widened(box, SHORE_REACH))
    .flatMap((spot) => coast.stretchesOf(spot));
  if (stretches.length === 0) return;
  // Nothing spills over the rim.
  context.globalCompositeOperation = 'source-atop';
  context.lineJoin = 'bevel';
  const line = new Path2D();
  for (const stretch of stretches) {
    const { spot, start, corner, bend } = stretch;
    const onCanvas = ([x, y]: Point) =>
      [camera.x + (spot.x + x) * camera.cell, camera.y + (spot.y + y) * camera.cell] as const;
    if (bend.length > 0) roundOff(brush, stretch);
    line.moveTo(...onCanvas(start));
    for (const point of bend.length > 0 ? bend : [corner]) line.lineTo(...onCanvas(point));
  }
  const stroke = (strokeStyle: string, widths: number[]) => {
    for (const width of widths) {
      Object.assign(context, { strokeStyle, lineWidth: width * camera.cell }).stroke(line);
    }
  };
  stroke(sea.shallows, SHALLOWS);
  stroke(sea.wetSand, WET_SAND);
  context.lineCap = 'round';
  stroke(sea.foam, [FOAM]);
  Object.assign(context, { globalCompositeOperation: 'source-over', lineCap: 'butt' });
}
