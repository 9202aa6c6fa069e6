import { signal } from '@preact/signals';
import type { PuzzleState } from '../backend/generated/types';
import { openDialog } from '../shared/dialog';

/** A mirror of the puzzle that Rust has in hand. */
export const puzzle = signal<PuzzleState>();

export function receivePuzzle(state: PuzzleState): void {
  puzzle.value = state;
  if (state.isNew) openDialog({ kind: 'puzzle' });
}
