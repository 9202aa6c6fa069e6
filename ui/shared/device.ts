import { signal } from '@preact/signals';
import { t } from '../text';
import { keyName } from './key-names';

/** What the player last played with. A page cannot tell a trackpad from a mouse. */
export const device = signal<'mouse' | 'touch' | 'keys'>(
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse',
);

/** The start of a sentence that asks for a flag on "it". */
export function howToFlag(): string {
  return t(`hands.flagIt.${device.value}`, { key: keyName('flag') });
}
