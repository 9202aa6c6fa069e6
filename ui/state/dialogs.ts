import { signal } from '@preact/signals';
import { commands } from '../backend';
import type { Cell } from '../backend/types';
import { game, isPlay, phase, refusedStart } from './game';

export type OpenDialog =
  | { kind: 'settings' | 'custom' | 'more' | 'open' | 'share' | 'import' | 'learn' | 'review' }
  | { kind: 'daily' | 'countdown' | 'channel' | 'help' }
  | { kind: 'statistics'; imported?: boolean }
  | { kind: 'refusal'; start: Cell }
  | { kind: 'discard'; proceed: () => void };

export const dialog = signal<OpenDialog>();

let resumesOnClose = false;

/** The game waits while a dialog is open. */
export function openDialog(next: OpenDialog): void {
  if (isPlay.value && phase.value === 'playing') {
    resumesOnClose = true;
    commands.setPaused(game.value.id, true);
  }
  dialog.value = next;
}

export function closeDialog(): void {
  if (resumesOnClose) commands.setPaused(game.value.id, false);
  resumesOnClose = false;
  dialog.value = undefined;
}

/** Whatever a dialog has put on the board takes its place. */
game.subscribe(() => {
  resumesOnClose = false;
  const kind = dialog.peek()?.kind;
  const stays = kind === 'settings' || (kind === 'refusal' && refusedStart.peek());
  if (!stays) dialog.value = undefined;
});

refusedStart.subscribe((start) => start && openDialog({ kind: 'refusal', start }));
