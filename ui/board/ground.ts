// Draws the sand, the water and the shore between them.

import type { Cell } from '../backend/generated/types';
import type { Brush } from './brush';
import { depthAt } from './coat';
import type { Spot } from './geometry';
import { clamp, modulo } from './rect';
import { shownTile } from './scene';
import type { Corner } from './shape';
import { COVERED, isCovered, isWet, type Tile } from './tiles';

const CHEQUER_SHADE = 0.07;
const CELLS_PER_WAVELET = 14;
/** The radius of the board's own corners, in cells. */
const RIM_BEND = 0.28;

/** Beyond the rim the board carries on as it ends, so that no shore runs along it. */
function tileBeside({ scene, now }: Brush, cell: Cell, step: Cell): Tile {
  const { width, height, wraps } = scene.geometry;
  const x = wraps ? modulo(cell.x + step.x, width) : clamp(cell.x + step.x, 0, width - 1);
  const y = wraps ? modulo(cell.y + step.y, height) : clamp(cell.y + step.y, 0, height - 1);
  return shownTile(scene, y * width + x, now);
}

function wetAt(brush: Brush, cell: Cell, { cells }: Corner): number {
  return cells.reduce((wet, step, bit) => wet | (+isWet(tileBeside(brush, cell, step)) << bit), 0);
}

export function hasWavelet({ x, y }: Cell): boolean {
  const mixed = Math.imul(x * 7919 + y * 104_729 + x * y * 31 + 5, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) % CELLS_PER_WAVELET === 0;
}

/** The lowest `height` pixels of a cell's water, at the top of the cell. */
export function paintWater(brush: Brush, spot: Spot, tile: Tile, height: number): void {
  const { context, camera, sprites, shore, scene } = brush;
  const { size } = sprites;
  const { cell } = spot;
  const [x, y] = [camera.x + (spot.x - 0.5) * size, camera.y + (spot.y - 0.5) * size];
  context.drawImage(sprites.ground(tile), 0, size - height, size, height, x, y, size, height);
  if (!shore || !isCovered(tile)) return;
  const depth = depthAt(scene.geometry, spot);
  const alpha = context.globalAlpha;
  context.globalAlpha *= depth * shore.sea.deepestShade + ((cell.x + cell.y) % 2) * CHEQUER_SHADE;
  context.fillStyle = shore.sea.shade;
  context.fillRect(x, y, size, height);
  context.globalAlpha = alpha;
  if (tile === COVERED && height === size && hasWavelet(cell)) {
    context.drawImage(sprites.picture(['wavelet']), x, y);
  }
}

export function paintGround(brush: Brush, spot: Spot, tile: Tile): void {
  const { context, camera, sprites, shore } = brush;
  const { size } = sprites;
  const { cell } = spot;
  const [x, y] = [camera.x + (spot.x - 0.5) * size, camera.y + (spot.y - 0.5) * size];
  if (isWet(tile)) paintWater(brush, spot, tile, size);
  else context.drawImage(sprites.ground(tile), x, y);
  if (!shore) return;
  for (const corner of shore.shape.corners) {
    const wet = wetAt(brush, cell, corner);
    const allWet = 2 ** corner.cells.length - 1;
    if (wet === 0 || wet === allWet) continue;
    const { picture, left, top } = shore.piece(corner, wet);
    if (wet === allWet - 1) {
      // The water rounds off this corner of the sand.
      const { width, height } = picture;
      const water = sprites.ground(tileBeside(brush, cell, corner.cells[1] ?? cell));
      context.drawImage(water, left, top, width, height, x + left, y + top, width, height);
    }
    context.drawImage(picture, x + left, y + top);
  }
}

/** Rounds off a corner of the board, if the cell is in one. */
export function trimRim({ context, camera, shore, scene }: Brush, { cell: { x, y } }: Spot): void {
  const { width, height, wraps } = scene.geometry;
  if (!shore || wraps || (x > 0 && x < width - 1) || (y > 0 && y < height - 1)) return;
  const size = camera.cell;
  const [left, top] = [camera.x + x * size, camera.y + y * size];
  const [isLeft, isTop, isRight, isBottom] = [x === 0, y === 0, x === width - 1, y === height - 1];
  const corners = [isLeft && isTop, isRight && isTop, isRight && isBottom, isLeft && isBottom];
  context.beginPath();
  context.rect(left, top, size, size);
  context.roundRect(
    left,
    top,
    size,
    size,
    corners.map((isOuter) => +isOuter * RIM_BEND * size),
  );
  context.globalCompositeOperation = 'destination-out';
  context.fillStyle = '#000';
  context.fill('evenodd');
  context.globalCompositeOperation = 'source-over';
}
