// What the More dialog and the native menu lead to.

import { openAnalysis } from '../analysis/brush';
import { commands } from '../backend/generated/commands';
import { toggleChannelPause } from '../challenges/channel';
import { toggleOdds } from '../input/odds-switch';
import { closeDialog, dialog, openDialog } from '../shared/dialog';
import type { BoardStore } from '../store/board-store';
import { current } from '../store/current';

/** With their glyphs, in the order of the More dialog. */
export const MORE_ITEMS = {
  daily: 'calendar',
  countdown: 'hourglass',
  channel: 'channel',
  learn: 'book',
  analysis: 'percent',
  demonstration: 'film',
  statistics: 'chart',
  open: 'folder',
  share: 'share',
  help: 'keys',
};
export type MoreItem = keyof typeof MORE_ITEMS;

export function openItem(name: MoreItem | 'settings'): void {
  if (name === 'analysis') openAnalysis();
  else if (name === 'demonstration') commands.demonstrate();
  else openDialog({ kind: name });
}

const BOARD_ACTIONS: Record<string, (store: BoardStore) => void> = {
  newGame: commands.newGame,
  retry: ({ game }) => commands.retry(game.id),
  hint: ({ coach }) => coach.hint(),
  odds: toggleOdds,
  tutorial: commands.startTutorial,
};

export function receiveMenu(id: string): void {
  const [store, action] = [current.value, BOARD_ACTIONS[id]];
  if (!store) return;
  if (id === 'pause') {
    pauseOrResume(store);
    return;
  }
  if (store.game.controls.value.question) commands.decline();
  if (action) {
    closeDialog();
    action(store);
  } else openItem(id as MoreItem);
}

function pauseOrResume(store: BoardStore): void {
  if (dialog.value?.kind === 'channel') toggleChannelPause();
  else if (!store.isBehindDialog) store.togglePause();
  else if (store.game.phase.value === 'paused') resumeFromDialog(store);
}

/** Closing resumes a game that only waited for the dialog, but not one that the player paused. */
async function resumeFromDialog({ game }: BoardStore): Promise<void> {
  if (game.controls.value.question) await commands.decline();
  await closeDialog();
  if (game.phase.value === 'paused') commands.togglePause(game.id);
}
