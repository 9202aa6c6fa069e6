import { effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../board/board-view';
import { context2d } from '../board/canvas';
import { type Mark, Overlay } from '../board/overlay';
import { isCovered } from '../board/tiles';
import { showsPath } from '../replay/replay';
import type { BoardStore } from '../store/board-store';

interface AnnotationsProps {
  view: BoardView;
  store: BoardStore;
}

function marksOf({ odds, page }: BoardStore): Mark[] {
  const error = odds.error.value;
  const fault =
    error?.kind === 'solve' && error.cause.kind === 'impossible' && error.cause.detail.detail;
  if (Array.isArray(fault)) return fault.map((cell) => ({ cell, kind: 'fault' }));
  if (fault && 'x' in fault) return [{ cell: fault, kind: 'fault' }];
  return page.value?.marks ?? [];
}

/** A second canvas, which exists only while it has something to show. */
export function Annotations({ view, store }: AnnotationsProps) {
  const { game, odds, replay } = store;
  const hasAny = odds.percents.value || replay?.path.value || marksOf(store).length > 0;
  return hasAny && game.phase.value !== 'paused' ? <Canvas view={view} store={store} /> : null;
}

function Canvas({ view, store }: AnnotationsProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => effect(() => draw(canvas.current, view, store)), [view, store]);
  return <canvas id="annotations" ref={canvas} />;
}

function draw(canvas: HTMLCanvasElement | null, view: BoardView, store: BoardStore): void {
  // The view may still show the last board.
  if (!canvas || !view.placement.value || view.tiles !== store.game.tiles) return;
  const { game, coach, odds, replay } = store;
  const [percents, page, path] = [odds.percents.value, coach.currentPage.value, replay?.path.value];
  const overlay = new Overlay(context2d(canvas), view.camera, view.geometry);
  const isBlank = game.role.kind === 'position' && game.tiles.codes.every(isCovered);
  const showsOdds = percents && !page?.marks.length && !isBlank;
  odds.elsewhere.value = showsOdds ? overlay.odds(percents) : undefined;
  if (showsOdds) overlay.counted(view.counted);
  overlay.marks(marksOf(store));
  if (path && !page) overlay.pointer(path, game.elapsedMs.value, showsPath.value);
}
