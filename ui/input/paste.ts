import { commands } from '../backend/generated/commands';
import { dialog } from '../shared/dialog';
import type { BoardStore } from '../store/board-store';

const TEXT_FIELDS = 'textarea, input:not([type="radio"], [type="checkbox"])';
const PUZZLE_PAGES = ['puzzle', 'voyage', 'endless'];

function takesPaste(store: BoardStore): boolean {
  if (store.game.controls.value.question) return false;
  return !dialog.value || PUZZLE_PAGES.includes(dialog.value.kind);
}

/** Text pasted outside a field is opened as a board, a position, a replay or a puzzle. */
export function listenToPaste(store: BoardStore): void {
  addEventListener(
    'paste',
    (event) => {
      const text = event.clipboardData?.getData('text/plain');
      const isInField = event.target instanceof Element && event.target.closest(TEXT_FIELDS);
      if (text && !isInField && takesPaste(store)) commands.openText(text);
    },
    { signal: store.game.lifetime.signal },
  );
}
