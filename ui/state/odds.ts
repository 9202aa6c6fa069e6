// The chance of a mine in every cell, kept in step with the board while it is shown.

import { computed, effect, signal } from '@preact/signals';
import { coach } from '../backend';
import type { SolveError } from '../backend/types';
import { game, isOver, revision } from './game';
import { here } from './replay';

/** Percent for each cell, which is 0 or 100 only if that is certain. */
export const odds = signal<Uint8Array>();
export const oddsError = signal<SolveError>();

export const showsOdds = signal(false);

export function toggleOdds(): void {
  showsOdds.value = !showsOdds.value;
}

// Left on, it would make the next game practice too.
game.subscribe(() => {
  showsOdds.value = false;
});

const isWanted = computed(
  () => game.value.role.kind === 'position' || (showsOdds.value && !isOver.value),
);

effect(() => {
  const asked = revision.value;
  odds.value = undefined;
  oddsError.value = undefined;
  if (!isWanted.value) return;
  const isCurrent = () => asked === revision.peek() && isWanted.peek();
  coach.odds(here.peek()).then(
    (answer) => {
      if (isCurrent()) odds.value = answer;
    },
    (error) => {
      if (isCurrent()) oddsError.value = error;
    },
  );
});
