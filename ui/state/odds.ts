// The chance of a mine in every cell, kept in step with the board while it is shown.

import { computed, effect, signal } from '@preact/signals';
import { commands } from '../backend';
import type { SolveError } from '../backend/types';
import { game, revision } from './game';
import { here } from './replay';

/** Percent for each cell, which is 0 or 100 only if that is certain. */
export const odds = signal<Uint8Array>();
export const oddsError = signal<SolveError>();

const isWanted = computed(() => game.value.role.kind === 'position');

effect(() => {
  const asked = revision.value;
  odds.value = undefined;
  oddsError.value = undefined;
  if (!isWanted.value) return;
  const isCurrent = () => asked === revision.peek() && isWanted.peek();
  commands.odds(here.peek()).then(
    (answer) => {
      if (isCurrent()) odds.value = answer;
    },
    (error) => {
      if (isCurrent()) oddsError.value = error;
    },
  );
});
