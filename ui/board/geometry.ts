// Where the cells lie. Points and boxes are measured from the board's top left, in units of an
// average cell's width. A wrapped board repeats in every direction.

import type { Cell, Rect } from '../backend/generated/types';
import type { Form } from './form';
import { moved, overlaps, shortWay } from './rect';
import type { Tiles } from './tiles';

/** A cell at one of the places where it is shown. `x` and `y` are its centre there. */
export interface Spot {
  cell: Cell;
  index: number;
  form: Form;
  x: number;
  y: number;
}

const UNMOVED = [{ x: 0, y: 0 }];

export abstract class Geometry {
  abstract readonly width: number;
  abstract readonly height: number;
  /** One for each size and direction of cell. */
  abstract readonly forms: readonly Form[];
  /** Whether each cell is the unit square at its address. */
  abstract readonly isGrid: boolean;
  readonly wraps: boolean;

  constructor(readonly tiles: Tiles) {
    this.wraps = Boolean(tiles.mesh?.period);
  }

  /** The cell on the board itself, and not on a copy. */
  abstract spot(index: number): Spot;

  /** Every cell that reaches into the box, once for each copy, and always in the same order. */
  abstract spotsIn(box: Rect): Spot[];

  /** A point as Rust takes it: the address of its cell, and a fraction for where in the cell. */
  abstract addressAt(point: Cell): Cell | undefined;

  /** Undoes `addressAt`. */
  abstract pointAt(address: Cell): Cell;

  centre(cell: Cell): Cell {
    const { x, y } = this.spot(this.tiles.index(cell));
    return { x, y };
  }

  /** Each cell that reaches into the box, once. */
  cellsIn(box: Rect): Cell[] {
    const spots = this.spotsIn(box);
    if (!this.wraps) return spots.map(({ cell }) => cell);
    return [...new Map(spots.map(({ index, cell }) => [index, cell])).values()];
  }

  /** The places where one cell reaches into the box. */
  spotsOf(index: number, box: Rect): Spot[] {
    const spot = this.spot(index);
    const own = moved(spot.form.box, spot);
    if (!this.wraps) return overlaps(own, box) ? [spot] : [];
    return this.shifts(own, box).map(({ x, y }) => ({ ...spot, x: spot.x + x, y: spot.y + y }));
  }

  /** From the board to each copy on which `part` of it reaches into the box. */
  shifts(part: Rect, box: Rect): Cell[] {
    if (!this.wraps) return UNMOVED;
    const { width, height } = this;
    const first = (gap: number, period: number) => Math.floor(gap / period) + 1;
    const shifts = [];
    for (let y = first(box.top - part.bottom, height); part.top + y * height < box.bottom; y++) {
      for (let x = first(box.left - part.right, width); part.left + x * width < box.right; x++) {
        shifts.push({ x: x * width, y: y * height });
      }
    }
    return shifts;
  }

  /** The shortest way from one point to another, which may cross an edge of a wrapped board. */
  between(from: Cell, to: Cell): Cell {
    const [x, y] = [to.x - from.x, to.y - from.y];
    return this.wraps ? { x: shortWay(x, this.width), y: shortWay(y, this.height) } : { x, y };
  }

  distance(from: Cell, to: Cell): number {
    const { x, y } = this.between(this.centre(from), this.centre(to));
    return Math.hypot(x, y);
  }
}
