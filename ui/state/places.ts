// Where the player can go from the game.

import { coach } from '../backend';
import { currentKind } from './actions';
import { openAnalysis } from './analysis';
import { openDialog } from './dialogs';

export const PLACES = {
  learn: { glyph: 'book' },
  analysis: { glyph: 'percent' },
  demonstration: { glyph: 'film' },
  statistics: { glyph: 'chart' },
  open: { glyph: 'folder' },
  share: { glyph: 'share' },
};
export type PlaceName = keyof typeof PLACES;

export function goTo(name: PlaceName): void {
  if (name === 'analysis') openAnalysis();
  else if (name === 'demonstration') coach.demonstrate(currentKind().variant.level);
  else openDialog({ kind: name });
}
