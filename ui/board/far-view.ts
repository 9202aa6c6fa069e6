// Draws thousands of squares by copying pixels, where one `drawImage` a cell would drop frames.

import type { Brush } from './brush';
import { modulo, overlap } from './rect';
import { COVERED } from './tiles';

/** Each canvas keeps its buffer, since a new one for every frame would be slow. */
const images = new WeakMap<object, ImageData>();

/** For each pixel along one axis: its cell, and its place within the cell's sprite. */
function samples(first: number, length: number, cell: number, cells: number, wraps: boolean) {
  const lines = new Int32Array(length);
  const offsets = new Int32Array(length);
  for (let pixel = 0; pixel < length; pixel++) {
    const line = Math.floor((first + pixel) / cell);
    lines[pixel] = wraps ? modulo(line, cells) : Math.min(cells - 1, line);
    offsets[pixel] = cell < 1 ? 0 : modulo(first + pixel, cell);
  }
  return { lines, offsets };
}

export function paintFarView({ context, camera, sprites, scene }: Brush): void {
  const { tiles, wraps } = scene.geometry;
  const { left, top, right, bottom } = wraps
    ? camera.canvas
    : overlap(camera.canvas, camera.pixelsOf(tiles.area));
  const [width, height] = [right - left, bottom - top];
  const kept = images.get(context);
  const image =
    kept?.width === width && kept.height === height ? kept : new ImageData(width, height);
  images.set(context, image);
  const out = new Uint32Array(image.data.buffer);
  const columns = samples(left - camera.x, width, camera.cell, tiles.width, wraps);
  const rows = samples(top - camera.y, height, camera.cell, tiles.height, wraps);
  const { codes } = tiles;

  let tile = COVERED;
  let pixels = sprites.pixels(tile);
  for (let y = 0, at = 0; y < height; y++) {
    const rowStart = (rows.lines[y] ?? 0) * tiles.width;
    const spriteRow = (rows.offsets[y] ?? 0) * sprites.size;
    for (let x = 0; x < width; x++, at++) {
      const next = codes[rowStart + (columns.lines[x] ?? 0)] ?? COVERED;
      if (next !== tile) {
        tile = next;
        pixels = sprites.pixels(tile);
      }
      out[at] = pixels[spriteRow + (columns.offsets[x] ?? 0)] ?? 0;
    }
  }
  context.putImageData(image, left, top);
}
