// Where the player can go from the game.

import { coach } from '../backend';
import { currentKind, newGame, retry, togglePause } from './actions';
import { openAnalysis } from './analysis';
import { closeDialog, openDialog } from './dialogs';
import { hint } from './hints';
import { startTutorial } from './learning';
import { toggleOdds } from './odds';

/** With their glyphs, in the order of the More dialog. */
export const PLACES = {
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
export type PlaceName = keyof typeof PLACES;

export function goTo(name: PlaceName | 'settings'): void {
  if (name === 'analysis') openAnalysis();
  else if (name === 'demonstration') coach.demonstrate(currentKind().variant.level);
  else openDialog({ kind: name });
}

const MENU_ACTIONS: Record<string, () => void> = {
  newGame,
  retry,
  pause: togglePause,
  hint,
  odds: toggleOdds,
  tutorial: startTutorial,
};

export function receiveMenu(id: string): void {
  const action = MENU_ACTIONS[id];
  if (action) closeDialog();
  (action ?? (() => goTo(id as PlaceName)))();
}
