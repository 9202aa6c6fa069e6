// Puts a cell's outline in the context's path, in the canvas's own pixels.

import type { Camera } from './camera';
import { inset } from './form';
import type { Spot } from './geometry';
import { midpoint, type Point, sidesOf } from './shape';

interface Pen {
  context: CanvasRenderingContext2D;
  camera: Camera;
}

/** `points` are measured from the cell's centre. */
export function trace({ context, camera }: Pen, spot: Spot, points: readonly Point[]): void {
  const size = camera.cell;
  const [left, top] = [camera.x + spot.x * size, camera.y + spot.y * size];
  context.beginPath();
  for (const point of points) context.lineTo(left + point[0] * size, top + point[1] * size);
}

/** 1 for a square, and less for a cell with less room. */
export function roomIn({ form }: Spot): number {
  return Math.min(1, 2 * form.radius);
}

/** Inside the outline by `margin`, with corners of radius `bend`. Both shrink with a small cell. */
export function traceRounded(pen: Pen, spot: Spot, margin: number, bend: number): void {
  const { context, camera } = pen;
  const [size, room] = [camera.cell, roomIn(spot)];
  const corners = inset(spot.form, margin * room).map(
    ([x, y]): Point => [camera.x + (spot.x + x) * size, camera.y + (spot.y + y) * size],
  );
  context.beginPath();
  for (const [at, [corner, next]] of sidesOf(corners).entries()) {
    if (at === 0) context.moveTo(...midpoint(corners.at(-1) ?? corner, corner));
    context.arcTo(...corner, ...next, bend * room * size);
  }
  context.closePath();
}
