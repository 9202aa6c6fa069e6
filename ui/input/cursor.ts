// The keyboard's place on the board, and what it can be told from there.

import type { Cell, Gesture } from '../backend/types';
import type { BoardView } from '../board/board-view';
import { countAround, numberOf } from '../board/tiles';
import { announce } from '../state/announcer';
import { currentPage } from '../state/explanation';
import { elapsedMs, game, isOver, minesLeft, phase, unopened } from '../state/game';
import { t } from '../text';
import { describeNeighbours, describePlace } from '../text/speak';
import { clockTime } from '../text/time';
import { sendGesture } from './send';

export class Cursor {
  constructor(
    private readonly view: BoardView,
    signal: AbortSignal,
  ) {
    // A proof ends at its cell, ready for the key that opens it.
    const stop = currentPage.subscribe((page) => {
      const goal = page?.marks.findLast(({ kind }) => kind === 'safe' || kind === 'guess');
      if (goal && view.cursor) view.moveCursor(goal.cell);
    });
    signal.addEventListener('abort', stop);
  }

  step(dx: number, dy: number): void {
    const { cursor, tiles } = this.view;
    const next = cursor && { x: cursor.x + dx, y: cursor.y + dy };
    if (next && !tiles.has(next))
      announce(t(`speech.edges.${dx < 0 ? 'left' : dx > 0 ? 'right' : dy < 0 ? 'top' : 'bottom'}`));
    this.show(next && tiles.has(next) ? next : undefined);
  }

  /** A hidden cursor is only shown, so that no key acts on a cell that the player cannot see. */
  act(gesture: Gesture): void {
    const { cursor } = this.view;
    if (cursor && !isOver.value) sendGesture(gesture, { x: cursor.x + 0.5, y: cursor.y + 0.5 });
    this.show();
  }

  /** To the next number in reading order that has a covered neighbour with no flag. */
  jumpToNumber(direction: 1 | -1): void {
    const { tiles } = this.view;
    const [from, count] = [tiles.index(this.show()), tiles.codes.length];
    if (phase.value === 'paused') return;
    for (let step = 1; step <= count; step++) {
      const cell = tiles.cell((from + direction * step + count) % count);
      if (numberOf(tiles.at(cell)) && countAround(tiles, cell).covered > 0) {
        this.show(cell);
        return;
      }
    }
    announce(t('speech.noNumber'));
  }

  readNeighbours(): void {
    const cell = this.show();
    announce(
      phase.value === 'paused' ? t('board.paused') : describeNeighbours(this.view.tiles, cell),
    );
  }

  readStatus(): void {
    const place = describePlace(this.show());
    announce(
      t('speech.status', {
        place,
        mines: minesLeft.value,
        unopened: unopened.value,
        time: clockTime(elapsedMs.value),
      }),
    );
  }

  private show(cell: Cell = this.view.cursor ?? game.value.start ?? this.view.centre): Cell {
    this.view.moveCursor(cell);
    document.getElementById('grid')?.focus();
    return cell;
  }
}
