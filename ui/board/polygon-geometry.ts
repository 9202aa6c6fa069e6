import type { Cell, CellLists, Rect } from '../backend/generated/types';
import { depthIn, type Form, formOf, incentreOf } from './form';
import { Geometry, type Spot } from './geometry';
import { clamp, overlap, roundedOut, widened } from './rect';
import { midpoint, type Point, sidesOf } from './shape';
import type { Tiles } from './tiles';

/** Corners are rounded, so equal lengths may differ by this much. */
const TOLERANCE = 0.002;
/** How far from the middle of its address a point of a cell may be put. */
const SQUEEZE = 0.49;

/** The side that runs from a cell's corner of this number to the next. */
export interface Side {
  index: number;
  corner: number;
}

/** Cells with any convex outlines. */
export class PolygonGeometry extends Geometry {
  readonly width: number;
  readonly height: number;
  readonly forms: Form[] = [];
  readonly isGrid = false;
  private readonly spots: Spot[];
  /** Holds every outline, and so is a little larger than a wrapped board. */
  private readonly bounds = { left: 0, top: 0, right: 0, bottom: 0 };
  /** For each unit square, the cells whose centres are in it. */
  private readonly buckets: Spot[][] = [];
  /** The furthest that a cell reaches from its centre. */
  private readonly reach: number;
  private readonly facing: (Side | undefined)[][] = [];

  constructor(tiles: Tiles, { outlines, period }: CellLists) {
    super(tiles);
    const { bounds } = this;
    this.spots = outlines.map((outline, index) => this.place(outline, index));
    for (const outline of outlines) {
      for (const [x, y] of outline) {
        bounds.right = Math.max(bounds.right, x);
        bounds.bottom = Math.max(bounds.bottom, y);
      }
    }
    [this.width, this.height] = period ?? [bounds.right, bounds.bottom];
    this.reach = Math.max(...this.forms.flatMap(({ box }) => Object.values(box).map(Math.abs)));
    for (const spot of this.spots) {
      const at = Math.floor(spot.y) * Math.ceil(bounds.right) + Math.floor(spot.x);
      this.buckets[at] ??= [];
      this.buckets[at].push(spot);
    }
  }

  spot(index: number): Spot {
    const spot = this.spots[index];
    if (!spot) throw new RangeError(`The board has no cell ${index}`);
    return spot;
  }

  spotsIn(box: Rect): Spot[] {
    const found: Spot[] = [];
    for (const { x, y } of this.shifts(widened(this.bounds, this.reach), box)) {
      const [left, top, right, bottom] = [box.left - x, box.top - y, box.right - x, box.bottom - y];
      for (const spot of this.spotsNear({ left, top, right, bottom })) {
        const own = spot.form.box;
        if (spot.x + own.right <= left || spot.x + own.left >= right) continue;
        if (spot.y + own.bottom <= top || spot.y + own.top >= bottom) continue;
        found.push(x || y ? { ...spot, x: spot.x + x, y: spot.y + y } : spot);
      }
    }
    return found;
  }

  addressAt(point: Cell): Cell | undefined {
    const spot = this.spotAt(point);
    if (!spot) return undefined;
    const scale = squeezeOf(spot.form);
    return {
      x: spot.cell.x + 0.5 + (point.x - spot.x) * scale.x,
      y: spot.cell.y + 0.5 + (point.y - spot.y) * scale.y,
    };
  }

  pointAt(address: Cell): Cell {
    const { tiles } = this;
    const cell = {
      x: clamp(Math.floor(address.x), 0, tiles.width - 1),
      y: clamp(Math.floor(address.y), 0, tiles.height - 1),
    };
    const { x, y, form } = this.spot(tiles.index(cell));
    const scale = squeezeOf(form);
    return {
      x: x + (address.x - cell.x - 0.5) / scale.x,
      y: y + (address.y - cell.y - 0.5) / scale.y,
    };
  }

  /** The same side as the cell beyond it has it, or undefined on the rim. */
  across({ index, corner }: Side): Side | undefined {
    this.facing[index] ??= this.findFacing(this.spot(index));
    return this.facing[index][corner];
  }

  private findFacing({ x, y, form }: Spot): (Side | undefined)[] {
    return sidesOf(form.outline).map((side, at) => {
      const [[midX, midY], [inX, inY]] = [midpoint(...side), form.normals[at] ?? [0, 0]];
      const beyond = this.spotAt({ x: x + midX - 0.05 * inX, y: y + midY - 0.05 * inY });
      if (!beyond) return undefined;
      const { normals } = beyond.form;
      const corner = normals.findIndex(([x, y]) => x * inX + y * inY < TOLERANCE - 1);
      return { index: beyond.index, corner };
    });
  }

  private spotAt({ x, y }: Cell): Spot | undefined {
    const near = this.spotsIn(widened({ left: x, top: y, right: x, bottom: y }, TOLERANCE));
    return near.find((spot) => depthIn(spot.form, x - spot.x, y - spot.y) > -TOLERANCE);
  }

  private spotsNear(box: Rect): Spot[] {
    const { left, top, right, bottom } = roundedOut(overlap(widened(box, this.reach), this.bounds));
    const columns = Math.ceil(this.bounds.right);
    const spots = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < Math.min(right, columns); x++) {
        for (const spot of this.buckets[y * columns + x] ?? []) spots.push(spot);
      }
    }
    return spots;
  }

  private place(outline: Point[], index: number): Spot {
    let form = this.forms.find((known) => isAlike(known.outline, outline));
    if (!form) {
      const centre = incentreOf(outline);
      form = formOf(outline.map(([x, y]) => [x - centre[0], y - centre[1]]));
      this.forms.push(form);
    }
    const [x, y] = shiftBetween(form.outline, outline, 0);
    return { cell: this.tiles.cell(index), index, form, x, y };
  }
}

function shiftBetween(from: readonly Point[], to: readonly Point[], corner: number): Point {
  const [a, b] = [from[corner] ?? [0, 0], to[corner] ?? [0, 0]];
  return [b[0] - a[0], b[1] - a[1]];
}

/** Whether one outline is the other, moved. */
function isAlike(a: readonly Point[], b: readonly Point[]): boolean {
  if (a.length !== b.length) return false;
  const [x, y] = shiftBetween(a, b, 0);
  return a.every((_, corner) => {
    const shift = shiftBetween(a, b, corner);
    return Math.abs(shift[0] - x) + Math.abs(shift[1] - y) < TOLERANCE;
  });
}

/** What makes a cell fit in the square of its address. */
function squeezeOf({ box }: Form): Cell {
  return {
    x: SQUEEZE / Math.max(-box.left, box.right),
    y: SQUEEZE / Math.max(-box.top, box.bottom),
  };
}
