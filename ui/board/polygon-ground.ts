// Draws the sand and the water of polygons.

import type { Brush } from './brush';
import { shownCoat } from './coat';
import { type Form, inset } from './form';
import type { Spot } from './geometry';
import { hasWavelet } from './ground';
import { lay, spritesFor } from './lay';
import type { Coat } from './palette';
import { shownTile } from './scene';
import type { Point } from './shape';
import { COVERED } from './tiles';
import { trace } from './trace';

/** In pixels. Cells overlap by this much, or the page would show through their soft edges. */
const BLEED = 0.5;

const insets = new WeakMap<Form, Map<number, Point[]>>();

function keptInset(form: Form, by: number): Point[] {
  const known = insets.get(form) ?? new Map<number, Point[]>();
  const outline = known.get(by) ?? inset(form, by);
  insets.set(form, known.set(by, outline));
  return outline;
}

/** The cell without the line around it. */
export function faceOf({ camera }: Brush, { form }: Spot, { margin }: Coat): Point[] {
  return keptInset(form, Math.max(margin, BLEED / camera.cell));
}

export function fill(brush: Brush, spot: Spot, points: readonly Point[], colour: string): void {
  trace(brush, spot, points);
  brush.context.fillStyle = colour;
  brush.context.fill();
}

export function paintPolygons(brush: Brush, spots: Spot[]): void {
  const { camera, scene, shore, now } = brush;
  const coated = spots.map((spot) => ({ spot, coat: shownCoat(brush, spot) }));
  for (const { spot, coat } of coated) {
    fill(brush, spot, keptInset(spot.form, -BLEED / camera.cell), coat.line);
  }
  for (const { spot, coat } of coated) {
    fill(brush, spot, faceOf(brush, spot, coat), coat.face);
    if (shore && hasWavelet(spot.cell) && shownTile(scene, spot.index, now) === COVERED) {
      lay(brush, spot, spritesFor(brush, spot).picture(['wavelet']));
    }
  }
}
