import { commands } from '../backend/generated/commands';
import type { BoardStore } from '../store/board-store';

/** Text pasted outside a field is opened as a board, a position or a replay. */
export function listenToPaste(store: BoardStore): void {
  addEventListener(
    'paste',
    (event) => {
      const text = event.clipboardData?.getData('text/plain');
      const isInField = event.target instanceof Element && event.target.closest('input, textarea');
      if (text && !isInField && !store.isBehindDialog) commands.openText(text);
    },
    { signal: store.game.lifetime.signal },
  );
}
