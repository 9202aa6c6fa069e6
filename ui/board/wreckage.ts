// Leads the eye to the cell that lost the game: it glows, and what lies far from it fades.

import type { Brush } from './brush';
import type { Spot } from './geometry';
import { boxAround, clamp, overlaps } from './rect';
import { SUNK, sunkenNumberOf, type Tile } from './tiles';
import { trace } from './trace';

/** In cells. The glow stays inside the block that the blast redraws. */
const GLOW_RADIUS = 1.5;
const CLEAR_RADIUS = 1.5;
const MURKY_RADIUS = 4.5;
const FAINTEST_WRECK = 0.36;
const FAINTEST_NUMBER = 0.24;

/** How much of a tile shows through the water. The player's own flags never fade. */
export function clarityOf(
  { scene: { struck, geometry }, shore }: Brush,
  { cell }: Spot,
  tile: Tile,
): number {
  if (!shore || (tile !== SUNK && !sunkenNumberOf(tile))) return 1;
  const faintest = tile === SUNK ? FAINTEST_WRECK : FAINTEST_NUMBER;
  if (!struck) return faintest;
  const murk = (geometry.distance(struck, cell) - CLEAR_RADIUS) / (MURKY_RADIUS - CLEAR_RADIUS);
  return 1 - (1 - faintest) * clamp(murk, 0, 1);
}

export function paintGlow(brush: Brush, spot: Spot): void {
  const { context, camera, scene, shore } = brush;
  if (!shore || !scene.struck) return;
  const way = scene.geometry.between(spot, scene.geometry.centre(scene.struck));
  if (!overlaps(boxAround(way, GLOW_RADIUS), spot.form.box)) return;
  const size = camera.cell;
  const [x, y] = [camera.x + (spot.x + way.x) * size, camera.y + (spot.y + way.y) * size];
  const glow = context.createRadialGradient(x, y, 0.4 * size, x, y, GLOW_RADIUS * size);
  glow.addColorStop(0, '#ff5a3cd0');
  glow.addColorStop(0.4, '#ff5a3c48');
  glow.addColorStop(1, '#ff5a3c00');
  context.fillStyle = glow;
  trace(brush, spot, spot.form.outline);
  context.fill();
}
