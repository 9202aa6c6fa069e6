// Polygons share pixels along their slanted sides, so none can be redrawn alone. A box of whole
// pixels is cleared, and all that reaches into it is drawn again.

import type { Cell, Rect } from '../backend/generated/types';
import type { Brush } from './brush';
import { paintCoast } from './coast';
import { shownCoat } from './coat';
import { pixelOf } from './colour';
import type { Spot } from './geometry';
import { paintCell } from './paint';
import type { Coat } from './palette';
import type { PolygonGeometry } from './polygon-geometry';
import { paintPolygons } from './polygon-ground';
import { rasterise } from './raster';
import { cellCount, moved, overlap, union, widened } from './rect';
import { FLAG, STRUCK } from './tiles';

/** In pixels: how far a soft edge, or a picture moved to whole pixels, can stray. */
const FRINGE = 2;
/** In cells. Drawing this much more costs about as much as beginning another box. */
const WORTHWHILE_SAVING = 4;
/** In pixels. A smaller cell shows no number. */
const SMALLEST_NUMBERED = 7;

/** Fewer boxes that cover the same, and not much else. */
function merged(boxes: Rect[]): Rect[] {
  let groups: Rect[] = [];
  for (let box of boxes) {
    groups = groups.filter((group) => {
      const both = union(group, box);
      if (cellCount(both) > cellCount(group) + cellCount(box) + WORTHWHILE_SAVING) return true;
      box = both;
      return false;
    });
    groups.push(box);
  }
  if (groups.length < 2) return groups;
  // Groups can overlap, and together cost more than one box around them all.
  const whole = groups.reduce(union);
  const cost = groups.reduce((sum, group) => sum + cellCount(widened(group, 0.5)), 0);
  return cost > cellCount(whole) ? [whole] : groups;
}

export class PolygonPainter {
  constructor(
    private readonly brush: Brush,
    private readonly geometry: PolygonGeometry,
  ) {}

  paintAll(): void {
    this.paintBox(this.brush.camera.canvas);
  }

  paintSpots(spots: Spot[]): void {
    for (const box of merged(spots.map((spot) => moved(spot.form.box, spot)))) {
      this.paintBox(widened(this.brush.camera.pixelsOf(box), FRINGE));
    }
  }

  /** Moves the picture by whole pixels, and draws only what that brings into sight. */
  scroll({ x, y }: Cell): void {
    const { context, camera } = this.brush;
    const { canvas } = camera;
    context.globalCompositeOperation = 'copy';
    context.drawImage(context.canvas, x, y);
    context.globalCompositeOperation = 'source-over';
    this.paintBox(x > 0 ? { ...canvas, right: x } : { ...canvas, left: canvas.right + x });
    this.paintBox(y > 0 ? { ...canvas, bottom: y } : { ...canvas, top: canvas.bottom + y });
  }

  private paintBox(wanted: Rect): void {
    const { brush, geometry } = this;
    const { context, camera, shore } = brush;
    const pixels = overlap(wanted, camera.canvas);
    if (cellCount(pixels) === 0) return;
    const { left, top, right, bottom } = pixels;
    const box = camera.boxOf(widened(pixels, FRINGE));
    const spots = geometry.spotsIn(box);
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    if (brush.isFar) this.paintFarGround(pixels, spots);
    else {
      context.clearRect(left, top, right - left, bottom - top);
      paintPolygons(brush, spots);
    }
    if (shore) paintCoast(brush, geometry, shore.sea, box);
    for (const spot of spots) if (this.showsContent(spot)) paintCell(brush, spot);
    context.restore();
  }

  private showsContent({ cell, index }: Spot): boolean {
    const { camera, scene } = this.brush;
    if (camera.cell >= SMALLEST_NUMBERED) return true;
    const tile = scene.tiles.codes[index];
    const hasCursor = cell.x === scene.cursor?.x && cell.y === scene.cursor.y;
    return tile === FLAG || tile === STRUCK || hasCursor;
  }

  private paintFarGround({ left, top, right, bottom }: Rect, spots: Spot[]): void {
    const { context, camera } = this.brush;
    const image = new ImageData(right - left, bottom - top);
    const pixels = new Uint32Array(image.data.buffer);
    const projection = {
      origin: { x: camera.x - left, y: camera.y - top },
      scale: { x: camera.cell, y: camera.cell },
    };
    const hasLines = camera.cell >= SMALLEST_NUMBERED;
    const inks = new Map<Coat, [face: number, line: number]>();
    for (const spot of spots) {
      const coat = shownCoat(this.brush, spot);
      const ink = inks.get(coat) ?? [pixelOf(coat.face), pixelOf(hasLines ? coat.line : coat.face)];
      inks.set(coat, ink);
      rasterise(image, pixels, projection, spot, ink[0], ink[1]);
    }
    context.putImageData(image, left, top);
  }
}
