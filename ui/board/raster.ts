// Fills polygons pixel by pixel, where there are too many to give each a path.

import type { Cell } from '../backend/generated/types';
import type { Spot } from './geometry';

/** A point of the board lands on the image at `origin` plus `scale` times it. */
export interface Projection {
  origin: Cell;
  scale: Cell;
}

/** `face` and `line` are pixels. The line runs down the cell's left and along a level top. */
export function rasterise(
  { width, height }: ImageData,
  pixels: Uint32Array,
  { origin, scale }: Projection,
  { x, y, form: { outline, box } }: Spot,
  face: number,
  line = face,
): void {
  const [centreX, centreY] = [origin.x + x * scale.x, origin.y + y * scale.y];
  const last = Math.min(height, Math.round(centreY + box.bottom * scale.y));
  let isTop = true;
  for (let row = Math.max(-1, Math.round(centreY + box.top * scale.y)); row < last; row++) {
    const level = (row + 0.5 - centreY) / scale.y;
    let left = Number.POSITIVE_INFINITY;
    let right = Number.NEGATIVE_INFINITY;
    let from = outline[outline.length - 1];
    for (const to of outline) {
      if (from && from[1] <= level !== to[1] <= level) {
        const crossing = from[0] + ((to[0] - from[0]) * (level - from[1])) / (to[1] - from[1]);
        left = Math.min(left, crossing);
        right = Math.max(right, crossing);
      }
      from = to;
    }
    if (left > right) continue;
    // A little too wide, so that rounding leaves no pixel to neither cell.
    const first = Math.round(centreX + left * scale.x - 0.05);
    const end = Math.min(width, Math.round(centreX + right * scale.x + 0.05));
    for (let column = Math.max(0, first); row >= 0 && column < end; column++) {
      pixels[row * width + column] = isTop || column === first ? line : face;
    }
    isTop = false;
  }
}
