// Shows which cells a number counts, on boards where the eye cannot be trusted to tell.

import type { Cell } from '../backend/generated/types';
import type { Brush } from './brush';
import type { Spot } from './geometry';
import type { Scene } from './scene';
import { isWet, numberOf, type Tile } from './tiles';
import { traceRounded } from './trace';

const NONE: ReadonlySet<number> = new Set();

/** In cells, between centres. A cell this far away has another in between. */
const OUT_OF_TOUCH = 2;

/** Whether all cells are alike, and this one counts only those that surround it. */
function hasPlainNeighbours({ geometry, tiles }: Scene, index: number): boolean {
  const cell = tiles.cell(index);
  const touches = (near: Cell) => geometry.distance(cell, near) < OUT_OF_TOUCH;
  return geometry.forms.length === 1 && tiles.neighbours(cell).every(touches);
}

/** The neighbours of the number under the keyboard's cursor, or else under the pointer. */
export function countedIn(scene: Scene): ReadonlySet<number> {
  const { tiles, cursor, hovered } = scene;
  const { mesh } = tiles;
  if (!mesh) return NONE;
  const clue = [cursor && tiles.index(cursor), hovered].find(
    (index) => index !== undefined && numberOf(tiles.codes[index] ?? 0),
  );
  if (clue === undefined) return NONE;
  return hasPlainNeighbours(scene, clue) ? NONE : new Set(mesh.neighbours[clue]);
}

export function paintCounted(brush: Brush, spot: Spot, tile: Tile): void {
  const { context, camera, palette } = brush;
  const colour = isWet(tile) ? palette.counted.wet : palette.counted.dry;
  traceRounded(brush, spot, 0.1, 0.14);
  context.fillStyle = `${colour}30`;
  context.fill();
  context.strokeStyle = colour;
  context.lineWidth = Math.max(1, camera.cell * (isWet(tile) ? 0.05 : 0.03));
  context.stroke();
}
