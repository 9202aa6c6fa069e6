// The pages that the coach is showing on the board.

import { computed, signal } from '@preact/signals';
import type { Page } from '../text/explain';
import { game, onJump, onUpdate } from './game';

interface Explanation {
  pages: Page[];
  /** Asks again without taking flags as known. */
  explainFlags?: () => void;
  /** Puts back what was changed to show it. */
  onClose?: () => void;
}

export const explanation = signal<Explanation>();
export const pageNumber = signal(0);
export const currentPage = computed(() => explanation.value?.pages[pageNumber.value]);

export function explain(next: Explanation, page = 0): void {
  pageNumber.value = page;
  explanation.value = next.pages.length > 0 ? next : undefined;
}

export function turnPage(by: number): void {
  if (explanation.value?.pages[pageNumber.value + by]) pageNumber.value += by;
}

export function closeExplanation(): void {
  const onClose = explanation.peek()?.onClose;
  explanation.value = undefined;
  onClose?.();
}

game.subscribe(() => {
  explanation.value = undefined;
});
onJump(closeExplanation);
// Flagging the mines of a proof is part of following it.
onUpdate(({ happening, patch }) => patch && happening !== 'mark' && closeExplanation());
