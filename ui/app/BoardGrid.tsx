import { effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { AriaGrid } from '../board/aria-grid';
import type { BoardView } from '../board/board-view';
import { describeBoardKeys } from '../shared/key-names';
import type { BoardStore } from '../store/board-store';
import { language, t } from '../text';
import { describeCell } from '../text/speech';

/** Holds the keyboard's focus, and mirrors the canvas a frame behind it. */
export function BoardGrid({ view, store }: { view: BoardView; store: BoardStore }) {
  const element = useRef<HTMLDivElement>(null);
  const grid = useRef<AriaGrid>(undefined);
  useLayoutEffect(() => {
    if (!element.current) return;
    grid.current ??= new AriaGrid(element.current);
    // A closing dialog hands the focus back first.
    queueMicrotask(() => {
      if (!store.isBehindDialog && !document.activeElement?.matches('input'))
        element.current?.focus();
    });
    return mirror(grid.current, view, store);
  }, [view, store]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a table's layout would be worked out for nothing
    <div
      id="grid"
      class="unseen"
      role="grid"
      tabIndex={0}
      aria-label={t('board.label')}
      aria-description={describeBoardKeys()}
      ref={element}
    />
  );
}

function mirror(grid: AriaGrid, view: BoardView, { game, odds }: BoardStore): () => void {
  const { tiles, start, phase, revision, lifetime } = game;
  let isDue = false;
  function show(): void {
    isDue = false;
    grid.show(tiles, view.cursor ?? start ?? view.centre, (cell) => {
      if (phase.peek() === 'paused') return ['', t('board.paused')];
      const isStart = cell.x === start?.x && cell.y === start.y;
      return [
        String.fromCharCode(tiles.at(cell)),
        describeCell(tiles, cell, isStart, odds.percents.peek()?.[tiles.index(cell)]),
      ];
    });
  }
  return effect(() => {
    void [
      revision.value,
      phase.value,
      odds.percents.value,
      language.value,
      view.cursorSignal.value,
    ];
    if (!isDue) lifetime.afterPaint(show);
    isDue = true;
  });
}
