import { signal } from '@preact/signals';
import { coach } from '../backend';
import type { Cell, Gesture } from '../backend/types';
import { FLAG, isCovered } from '../board/tiles';
import { game } from './game';
import { askAbout } from './hints';

/** The tile that a click draws, or null to ask about the cell and change nothing. */
export const brush = signal<string | null>(null);
export const BRUSHES = [null, '.', 'F', ...'012345678'];

export function openAnalysis(): void {
  brush.value = '1';
  coach.analyse({ width: 9, height: 9, mines: 10 });
}

export function touchPosition(gesture: Gesture, cell: Cell): void {
  const { id, tiles } = game.value;
  if (gesture === 'leftUp' || gesture === 'openKey') {
    if (brush.value) coach.draw(id, cell, brush.value);
    else if (isCovered(tiles.at(cell))) askAbout(cell);
  } else if (brush.value && (gesture === 'rightDown' || gesture === 'flagKey')) {
    coach.draw(id, cell, isCovered(tiles.at(cell)) && tiles.at(cell) !== FLAG ? 'F' : '.');
  }
}

game.subscribe(({ role }) => {
  if (role.kind !== 'position') brush.value = null;
});
