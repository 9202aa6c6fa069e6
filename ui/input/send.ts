import { commands } from '../backend';
import type { Cell, Gesture } from '../backend/types';
import { touchPosition } from '../state/analysis';
import { game } from '../state/game';

/** Rust takes positions in sixteenths of a cell. */
const CELL_SIZE = 16;

/** `point` is in cells, or undefined off the board. */
export function sendGesture(gesture: Gesture, point: Cell | undefined): void {
  const { kind } = game.value.role;
  if (kind === 'position' && point)
    touchPosition(gesture, { x: Math.floor(point.x), y: Math.floor(point.y) });
  if (kind !== 'play' && kind !== 'exercise') return;
  const scale = (cells: number | undefined) =>
    cells === undefined ? -1 : Math.floor(cells * CELL_SIZE);
  commands.input(game.value.id, { gesture, x: scale(point?.x), y: scale(point?.y) });
}
