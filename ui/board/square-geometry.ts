import type { Cell, Rect } from '../backend/generated/types';
import { formOf } from './form';
import { Geometry, type Spot } from './geometry';
import { modulo, overlap, roundedOut } from './rect';
import { SQUARE } from './shape';

const form = formOf(
  SQUARE.corners.map(({ point: [x, y] }) => [x - 0.5, y - 0.5]),
  1,
);

/** Squares lie at their addresses, so a million of them need no lists. */
export class SquareGeometry extends Geometry {
  readonly width = this.tiles.width;
  readonly height = this.tiles.height;
  readonly forms = [form];
  readonly isGrid = true;

  spot(index: number): Spot {
    const cell = this.tiles.cell(index);
    return { cell, index, form, x: cell.x + 0.5, y: cell.y + 0.5 };
  }

  spotsIn(box: Rect): Spot[] {
    const { width, height, tiles, wraps } = this;
    const { left, top, right, bottom } = roundedOut(wraps ? box : overlap(box, tiles.area));
    const spots = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const cell = { x: modulo(x, width), y: modulo(y, height) };
        spots.push({ cell, index: tiles.index(cell), form, x: x + 0.5, y: y + 0.5 });
      }
    }
    return spots;
  }

  addressAt(point: Cell): Cell | undefined {
    if (this.wraps) return { x: modulo(point.x, this.width), y: modulo(point.y, this.height) };
    return this.tiles.has(point) ? point : undefined;
  }

  pointAt(address: Cell): Cell {
    return address;
  }
}
