import { batch, signal } from '@preact/signals';
import type { PuzzleState } from '../backend/generated/types';
import { openDialog } from '../shared/dialog';

/** A mirror of the puzzle that Rust has in hand. */
export const puzzle = signal<PuzzleState>();
/** How many have been opened, which tells one from the next. */
export const openings = signal(0);

export function receivePuzzle(state: PuzzleState): void {
  batch(() => {
    puzzle.value = state;
    if (state.isNew) openings.value++;
  });
  if (state.isNew) openDialog({ kind: 'puzzle' });
}
