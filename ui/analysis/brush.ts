import { signal } from '@preact/signals';
import { commands } from '../backend/generated/commands';
import type { Board, Cell, Gesture } from '../backend/generated/types';
import { FLAG, isCovered } from '../board/tiles';
import type { Coach } from '../coach/coach';

export const NUMBERS = [...'0123456789ABC'];

/** The tile that a click draws, or null to ask about the cell. It outlasts a change of size. */
export const brush = signal<string | null>(null);

/** Puts down a brush that this board has no use for. */
export function fitBrush(role: Board['role']): void {
  if (role.kind !== 'position' || NUMBERS.indexOf(brush.value ?? '') > role.largestNumber)
    brush.value = null;
}

export function openAnalysis(): void {
  brush.value = '1';
  commands.openAnalysis();
}

export function applyBrush(coach: Coach, gesture: Gesture, cell: Cell): void {
  const { id, tiles } = coach.game;
  const tile = tiles.at(cell);
  if (gesture === 'leftUp' || gesture === 'openKey') {
    if (brush.value) commands.draw(id, cell, brush.value);
    else if (isCovered(tile)) coach.askAbout(cell);
  } else if (brush.value && (gesture === 'rightDown' || gesture === 'flagKey')) {
    commands.draw(id, cell, isCovered(tile) && tile !== FLAG ? 'F' : '.');
  }
}
