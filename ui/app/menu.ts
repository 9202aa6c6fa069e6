// What the menu, its shortcuts and the menu bar of macOS lead to.

import { openAnalysis } from '../analysis/brush';
import { commands } from '../backend/generated/commands';
import { toggleChannelPause } from '../challenges/channel';
import { toggleOdds } from '../input/odds-switch';
import { type Desk, openDesk } from '../puzzle/desk';
import { closeDialog, dialog, type OpenDialog, openDialog } from '../shared/dialog';
import type { BoardStore } from '../store/board-store';
import { current } from '../store/current';

const BOARD_ACTIONS = {
  newGame: () => commands.newGame(),
  retry: ({ game }: BoardStore) => commands.retry(game.id),
  hint: ({ coach }: BoardStore) => coach.hint(),
  odds: toggleOdds,
  tutorial: () => commands.startTutorial(),
  analysis: () => openAnalysis(),
  demonstration: () => commands.demonstrate(),
};
type BoardAction = keyof typeof BOARD_ACTIONS;
export type MenuItem = BoardAction | OpenDialog['kind'] | 'pause' | 'fullScreen' | 'quit';

const isBoardAction = (item: MenuItem): item is BoardAction => item in BOARD_ACTIONS;

/** What these mean while a puzzle covers the game. */
const PUZZLE_ACTIONS: Partial<Record<MenuItem, (desk: Desk) => void>> = {
  hint: (desk) => desk.hint(),
  retry: (desk) => desk.askToRestart(),
  odds: () => {},
};

export function chooseItem(item: MenuItem): void {
  const store = current.value;
  const [desk, puzzleAction] = [openDesk.value, PUZZLE_ACTIONS[item]];
  if (desk && puzzleAction) puzzleAction(desk);
  else if (item === 'quit') commands.quit();
  else if (item === 'fullScreen') {
    if (dialog.value?.kind === 'menu') closeDialog();
    commands.toggleFullScreen();
  } else if (!store) return;
  else if (item === 'pause') pauseOrResume(store);
  else {
    if (store.game.controls.value.question) commands.decline();
    // A new board closes the dialog itself. The game takes no help until that has closed.
    if (item === 'analysis' || item === 'demonstration') BOARD_ACTIONS[item]();
    else if (isBoardAction(item)) closeDialog().then(() => BOARD_ACTIONS[item](store));
    else openDialog({ kind: item });
  }
}

export function receiveMenu(id: string): void {
  chooseItem(id as MenuItem);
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
