import { effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { AriaGrid } from '../board/aria-grid';
import type { BoardView } from '../board/board-view';
import { afterPaint } from '../state/after-paint';
import { dialog } from '../state/dialogs';
import { game, phase, revision } from '../state/game';
import { odds } from '../state/odds';
import { language, t } from '../text';
import { describeCell } from '../text/speak';

/** Holds the keyboard's focus, and mirrors the canvas a frame behind it. */
export function BoardGrid({ view }: { view: BoardView }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (element.current ? mirror(element.current, view) : undefined), [view]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a table's layout would be worked out for nothing
    <div
      id="grid"
      class="unseen"
      role="grid"
      tabIndex={0}
      aria-label={t('board.label')}
      aria-description={t('speech.howTo')}
      ref={element}
    />
  );
}

function mirror(element: HTMLElement, view: BoardView): () => void {
  const grid = new AriaGrid(element);
  let isDue = false;
  function show(): void {
    isDue = false;
    const { tiles, start } = game.peek();
    grid.show(tiles, view.cursor ?? start ?? view.centre, (cell) => {
      if (phase.peek() === 'paused') return ['', t('board.paused')];
      const isStart = cell.x === start?.x && cell.y === start.y;
      return [
        String.fromCharCode(tiles.at(cell)),
        describeCell(tiles, cell, isStart, odds.peek()?.[tiles.index(cell)]),
      ];
    });
  }
  const stops = [
    effect(() => {
      void [revision.value, phase.value, odds.value, language.value, view.cursorSignal.value];
      if (!isDue) afterPaint(show);
      isDue = true;
    }),
    game.subscribe(() =>
      queueMicrotask(
        () =>
          dialog.peek() ||
          element.contains(document.activeElement) ||
          document.activeElement?.matches('input') ||
          element.focus(),
      ),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
