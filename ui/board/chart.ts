// The whole board in a few pixels, for the minimap.

import { context2d } from './canvas';
import { pixelOf } from './colour';
import type { Geometry } from './geometry';
import type { Palette } from './palette';
import { rasterise } from './raster';
import { COVERED, isDeep, isWet } from './tiles';

const MOST_PIXELS_ACROSS = 128;

export function paintChart(
  canvas: HTMLCanvasElement,
  geometry: Geometry,
  { chart }: Palette,
): void {
  const { tiles } = geometry;
  const hasPolygons = !geometry.isGrid;
  // A square needs only one pixel to keep its shape.
  const most = (cells: number) => Math.min(hasPolygons ? Infinity : cells, MOST_PIXELS_ACROSS);
  const [width, height] = [most(tiles.width), most(tiles.height)];
  const [sand, water, deep] = [pixelOf(chart.sand), pixelOf(chart.water), pixelOf(chart.deep)];
  const pixelAt = (index: number) => {
    const tile = tiles.codes[index] ?? COVERED;
    return isDeep(tile) ? deep : isWet(tile) ? water : sand;
  };
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  if (hasPolygons) {
    const scale = { x: width / geometry.width, y: height / geometry.height };
    const projection = { origin: { x: 0, y: 0 }, scale };
    const whole = { left: 0, top: 0, right: geometry.width, bottom: geometry.height };
    for (const spot of geometry.spotsIn(whole)) {
      rasterise(image, pixels, projection, spot, pixelAt(spot.index));
    }
  } else {
    for (let y = 0, at = 0; y < height; y++) {
      const rowStart = Math.floor(((y + 0.5) * tiles.height) / height) * tiles.width;
      for (let x = 0; x < width; x++, at++) {
        pixels[at] = pixelAt(rowStart + Math.floor(((x + 0.5) * tiles.width) / width));
      }
    }
  }
  context2d(Object.assign(canvas, { width, height })).putImageData(image, 0, 0);
}
