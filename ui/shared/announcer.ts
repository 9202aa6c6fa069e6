// What a screen reader is told, beyond the label of the cell that it is on.

import { signal } from '@preact/signals';

export const announcement = signal('');

/** A text that is repeated must still change, or it would not be read out again. */
export function announce(text: string): void {
  announcement.value = text === announcement.peek() ? `${text}\u00a0` : text;
}
