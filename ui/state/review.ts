import { computed, signal } from '@preact/signals';
import { coach, commands } from '../backend';
import type { Review } from '../backend/types';
import { closeDialog, openDialog } from './dialogs';
import { game } from './game';
import { here, jumpTo, pause, timeline } from './replay';

/** Of the replay on the board. */
export const review = signal<Review>();

/** The last move that the replay has shown. */
export const lastJudged = computed(() =>
  review.value?.moves.findLast((move) => move.index < (here.value.index ?? 0)),
);

let isAwaited = false;

export function reviewGame(): void {
  isAwaited = true;
  commands.watch(game.value.id);
}

/** Shows the board as it was before the event at `index`. */
export function goBefore(index: number): void {
  closeDialog();
  pause();
  jumpTo((timeline.value?.moments ?? []).filter((moment) => moment.index < index).length);
}

game.subscribe(async ({ id, role }) => {
  review.value = undefined;
  if (role.kind !== 'replay') return;
  const answer = await coach.review(id);
  if (id !== game.value.id || !answer) return;
  review.value = answer;
  if (isAwaited) openDialog({ kind: 'review' });
  isAwaited = false;
});
