// Leads the eye to the cell that lost the game: it glows, and what lies far from it fades.

import type { Cell } from '../backend/generated/types';
import type { Brush } from './brush';
import { clamp } from './rect';
import { SUNK, sunkenNumberOf, type Tile } from './tiles';

/** In cells. The glow stays inside the block that the blast redraws. */
const GLOW_RADIUS = 1.5;
const CLEAR_RADIUS = 1.5;
const MURKY_RADIUS = 4.5;
const FAINTEST_WRECK = 0.36;
const FAINTEST_NUMBER = 0.24;

function distance(from: Cell, to: Cell): number {
  return Math.hypot(from.x - to.x, from.y - to.y);
}

/** How much of a tile shows through the water. The player's own flags never fade. */
export function clarityOf({ scene: { struck }, shore }: Brush, cell: Cell, tile: Tile): number {
  if (!shore || (tile !== SUNK && !sunkenNumberOf(tile))) return 1;
  const faintest = tile === SUNK ? FAINTEST_WRECK : FAINTEST_NUMBER;
  if (!struck) return faintest;
  const murk = (distance(struck, cell) - CLEAR_RADIUS) / (MURKY_RADIUS - CLEAR_RADIUS);
  return 1 - (1 - faintest) * clamp(murk, 0, 1);
}

export function paintGlow({ context, camera, scene: { struck }, shore }: Brush, cell: Cell): void {
  if (!shore || !struck || distance(struck, cell) > GLOW_RADIUS) return;
  const size = camera.cell;
  const [x, y] = [camera.x + (struck.x + 0.5) * size, camera.y + (struck.y + 0.5) * size];
  const glow = context.createRadialGradient(x, y, 0.4 * size, x, y, GLOW_RADIUS * size);
  glow.addColorStop(0, '#ff5a3cd0');
  glow.addColorStop(0.4, '#ff5a3c48');
  glow.addColorStop(1, '#ff5a3c00');
  context.fillStyle = glow;
  context.fillRect(camera.x + cell.x * size, camera.y + cell.y * size, size, size);
}
