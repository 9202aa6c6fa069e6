import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { fitBrush } from '../analysis/brush';
import type { Board, GameId, OfGame } from '../backend/generated/types';
import { closeDialog, dialog } from '../shared/dialog';
import { BoardStore } from './board-store';

const store = signal<BoardStore>();

/** Undefined until Rust has sent the first board. */
export const current: ReadonlySignal<BoardStore | undefined> = store;

export function receiveBoard(board: OfGame<Board>): void {
  const open = dialog.value?.kind;
  batch(() => {
    store.value?.dispose();
    store.value = new BoardStore(board);
    fitBrush(board.data.role);
    // Whatever a dialog has put on the board takes its place.
    if (open !== 'settings') closeDialog();
  });
}

/** Undefined for a board that has gone. */
export function storeOf(id: GameId): BoardStore | undefined {
  return store.value?.game.id === id ? store.value : undefined;
}
