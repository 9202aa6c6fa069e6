// The whole board in a few pixels, for the minimap.

import { context2d } from './canvas';
import type { Palette } from './palette';
import { COVERED, isDeep, isWet, type Tiles } from './tiles';

const MOST_PIXELS_ACROSS = 128;

/** As one pixel of an `ImageData`. */
function pixelOf(colour: string): number {
  const channel = (at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  return new Uint32Array(Uint8Array.of(channel(1), channel(3), channel(5), 255).buffer)[0] ?? 0;
}

export function paintChart(canvas: HTMLCanvasElement, tiles: Tiles, { chart }: Palette): void {
  const width = Math.min(tiles.width, MOST_PIXELS_ACROSS);
  const height = Math.min(tiles.height, MOST_PIXELS_ACROSS);
  const [sand, water, deep] = [pixelOf(chart.sand), pixelOf(chart.water), pixelOf(chart.deep)];
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0, at = 0; y < height; y++) {
    const rowStart = Math.floor(((y + 0.5) * tiles.height) / height) * tiles.width;
    for (let x = 0; x < width; x++, at++) {
      const tile = tiles.codes[rowStart + Math.floor(((x + 0.5) * tiles.width) / width)] ?? COVERED;
      pixels[at] = isDeep(tile) ? deep : isWet(tile) ? water : sand;
    }
  }
  context2d(Object.assign(canvas, { width, height })).putImageData(image, 0, 0);
}
