import { signal } from '@preact/signals';

/** Whether a plain click or tap flags, and the other kind opens. */
export const isSwapped = signal(false);

export function toggleSwap(): void {
  isSwapped.value = !isSwapped.value;
}
