// The page's own dialog. Rust's questions are not among these: they come with the controls.

import { type ReadonlySignal, signal } from '@preact/signals';
import { commands } from '../backend/generated/commands';
import { dismissGoodNews } from './notices';

export type OpenDialog =
  | { kind: 'settings' | 'picker' | 'menu' | 'open' | 'share' | 'import' | 'learn' | 'figures' }
  | { kind: 'daily' | 'countdown' | 'channel' | 'help' | 'home' | 'about' }
  | { kind: 'puzzle' | 'voyage' | 'endless' }
  | { kind: 'statistics'; imported?: boolean };

const shown = signal<OpenDialog>();
export const dialog: ReadonlySignal<OpenDialog | undefined> = shown;

export function openDialog(next: OpenDialog): void {
  if (!shown.peek()) commands.setDialogOpen(true);
  dismissGoodNews();
  shown.value = next;
}

/** Closes at once, and resolves when Rust has heard of it. */
export async function closeDialog(): Promise<void> {
  const answer = shown.peek() && commands.setDialogOpen(false);
  shown.value = undefined;
  await answer;
}
