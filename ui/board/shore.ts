// The shoreline. Near a corner of a cell it depends only on which of the cells that meet there are
// wet, so a few small pictures make up every coast.

import type { Cell, Rect } from '../backend/generated/types';
import { blankCanvas, context2d } from './canvas';
import type { Sea } from './palette';
import { type Corner, midpoint, type Point, type Shape, sidesOf } from './shape';

// In cells. Nothing may reach half a cell from the shoreline, where the next piece begins.
const BEND = 0.26;
const FOAM = 0.055;
const SHALLOWS = [0.6, 0.5, 0.4, 0.3, 0.22, 0.14];
const WET_SAND = [0.4, 0.32, 0.25, 0.18, 0.12];

/** Sand and foam, and clear where there is water. It lies at (left, top) in its cell. */
interface Piece {
  picture: HTMLCanvasElement;
  left: number;
  top: number;
}

interface Side {
  cell: Cell;
  from: Point;
  to: Point;
}

const isSame = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]) < 1e-6;

/** The closed outlines of a group of cells, without the sides that they share. */
export function coastsOf(shape: Shape, cells: readonly Cell[]): Point[][] {
  const all = cells.flatMap((cell) => {
    const [dx, dy] = shape.shift(cell);
    const outline = shape.corners.map(({ point: [x, y] }): Point => [x + dx, y + dy]);
    return sidesOf(outline).map(([from, to]) => ({ cell, from, to }));
  });
  const outer = all.filter((a) => !all.some((b) => isSame(a.from, b.to) && isSame(a.to, b.from)));
  const unused = new Set(outer);
  const coasts: Point[][] = [];
  for (const first of unused) {
    const coast: Point[] = [];
    let side: Side | undefined = first;
    while (side && unused.delete(side)) {
      const { cell, from, to }: Side = side;
      coast.push(from);
      const onward: Side[] = outer.filter((next) => isSame(next.from, to));
      // Cells that touch only at a point stay apart.
      side = onward.find((next) => next.cell === cell) ?? onward[0];
    }
    coasts.push(coast);
  }
  return coasts;
}

function rounded(coasts: Point[][]): Path2D {
  const path = new Path2D();
  for (const sides of coasts.map(sidesOf)) {
    for (const [at, [from, corner]] of sides.entries()) {
      if (at === 0) path.moveTo(...midpoint(from, corner));
      path.arcTo(...corner, ...(sides[(at + 1) % sides.length]?.[1] ?? from), BEND);
    }
    path.closePath();
  }
  return path;
}

export class Shore {
  private readonly pieces = new Map<Corner, Piece[]>();

  constructor(
    readonly shape: Shape,
    readonly sea: Sea,
    private readonly sand: HTMLCanvasElement,
  ) {}

  /** `wet` has a bit for each of the corner's cells. */
  piece(corner: Corner, wet: number): Piece {
    const pieces = this.pieces.get(corner) ?? [];
    this.pieces.set(corner, pieces);
    pieces[wet] ??= this.draw(corner, wet);
    return pieces[wet];
  }

  /** Draws every piece now, so that no click has to wait for one. */
  prepare(): void {
    for (const corner of this.shape.corners) {
      for (let wet = 1; wet < 2 ** corner.cells.length - 1; wet++) this.piece(corner, wet);
    }
  }

  /** The pixels between a corner and the middle of its cell. */
  private boxOf({ point }: Corner): Rect {
    const { centre } = this.shape;
    const span = (axis: 0 | 1) =>
      [point[axis], centre[axis]].map((at) => Math.round(at * this.sand.width));
    const [xs, ys] = [span(0), span(1)];
    return {
      left: Math.min(...xs),
      top: Math.min(...ys),
      right: Math.max(...xs),
      bottom: Math.max(...ys),
    };
  }

  private draw(corner: Corner, wet: number): Piece {
    const { sea, sand } = this;
    const { left, top, right, bottom } = this.boxOf(corner);
    const picture = blankCanvas(right - left, bottom - top);
    const context = context2d(picture);
    const water = rounded(
      coastsOf(
        this.shape,
        corner.cells.filter((_, bit) => wet & (1 << bit)),
      ),
    );
    const stroke = (strokeStyle: string, widths: number[]) => {
      for (const lineWidth of widths)
        Object.assign(context, { strokeStyle, lineWidth }).stroke(water);
    };
    context.drawImage(sand, -left, -top);
    context.setTransform(sand.width, 0, 0, sand.width, -left, -top);
    stroke(sea.wetSand, WET_SAND);
    context.globalCompositeOperation = 'destination-out';
    context.fill(water);
    context.globalCompositeOperation = 'destination-over';
    stroke(sea.shallows, SHALLOWS);
    context.globalCompositeOperation = 'source-over';
    stroke(sea.foam, [FOAM]);
    return { picture, left, top };
  }
}
