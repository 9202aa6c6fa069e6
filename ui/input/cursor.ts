// The keyboard's place on the board, and what it can be told from there.

import type { Cell, Gesture } from '../backend/generated/types';
import type { BoardView } from '../board/board-view';
import { countAround, numberOf } from '../board/tiles';
import { announce } from '../shared/announcer';
import { device } from '../shared/device';
import type { BoardStore } from '../store/board-store';
import { t } from '../text';
import { joinSentences } from '../text/page';
import { describeNeighbours, describePlace, describeShapeOf } from '../text/speech';
import { clockTime } from '../text/time';
import { cellBeyond } from './cursor-step';
import { restPointer } from './pointer';

export class Cursor {
  constructor(
    private readonly view: BoardView,
    private readonly store: BoardStore,
  ) {
    // A proof ends at its cell, ready for the key that opens it.
    const stop = store.coach.currentPage.subscribe((page) => {
      const goal = page?.marks.findLast(({ kind }) => kind === 'safe' || kind === 'guess');
      if (goal && view.cursor) view.moveCursor(goal.cell);
    });
    store.game.lifetime.onEnd(stop);
  }

  step(dx: number, dy: number): void {
    const { cursor, tiles } = this.view;
    const next = cursor && cellBeyond(tiles, cursor, dx, dy);
    if (cursor && !next)
      announce(t(`speech.edges.${dx < 0 ? 'left' : dx > 0 ? 'right' : dy < 0 ? 'top' : 'bottom'}`));
    // A listener counts steps, so is told of one that wraps or changes the column.
    if (cursor && next && (next.x !== cursor.x + dx || next.y !== cursor.y + dy))
      announce(describePlace(next));
    this.show(next);
  }

  /** A hidden cursor is only shown, so that no key acts on a cell that the player cannot see. */
  act(gesture: Gesture): void {
    const { cursor } = this.view;
    if (cursor && !this.store.game.isOver.value)
      this.store.send(gesture, { x: cursor.x + 0.5, y: cursor.y + 0.5 });
    this.show();
  }

  /** To the next number in reading order that has a covered neighbour with no flag. */
  jumpToNumber(direction: 1 | -1): void {
    const { tiles } = this.view;
    const [from, count] = [tiles.index(this.show()), tiles.codes.length];
    if (this.store.game.phase.value === 'paused') return;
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
      this.store.game.phase.value === 'paused'
        ? t('board.paused')
        : describeNeighbours(this.view.tiles, cell),
    );
  }

  readStatus(): void {
    const { minesLeft, unopened, timerMs } = this.store.game;
    const place = describePlace(this.show());
    const status = t('speech.status', {
      place,
      mines: minesLeft.value,
      unopened: unopened.value,
      time: timerMs.value === undefined ? t('speech.hiddenTime') : clockTime(timerMs.value),
    });
    announce(joinSentences([status, describeShapeOf(this.view.tiles)]));
  }

  private show(cell: Cell = this.view.cursor ?? this.store.game.start ?? this.view.centre): Cell {
    restPointer();
    device.value = 'keys';
    this.view.moveCursor(cell);
    document.getElementById('grid')?.focus();
    return cell;
  }
}
