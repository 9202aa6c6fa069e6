import { batch, computed, signal } from '@preact/signals';
import type { PuzzleState } from '../backend/generated/types';
import { openDialog } from '../shared/dialog';

/** A mirror of the puzzle that Rust has in hand. */
export const puzzle = signal<PuzzleState>();
/** How many have been opened, which tells one from the next. */
export const openings = signal(0);
const leftOpening = signal<number>();
/** The next puzzle has been asked for, and has not yet arrived. */
export const isLeaving = computed(() => leftOpening.value === openings.value);

/** Asks for the next puzzle. `request` answers whether one is still to arrive. */
export async function leavePuzzle(request: () => Promise<boolean>): Promise<void> {
  if (isLeaving.value) return;
  const opening = openings.value;
  leftOpening.value = opening;
  let isComing = false;
  try {
    isComing = await request();
  } finally {
    if (!isComing && leftOpening.value === opening) leftOpening.value = undefined;
  }
}

export function receivePuzzle(state: PuzzleState): void {
  batch(() => {
    puzzle.value = state;
    if (state.isNew) openings.value++;
  });
  if (state.isNew) openDialog({ kind: 'puzzle' });
}
