import { computed, useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { BoardView } from '../board/board-view';
import { type Mark, Overlay } from '../board/overlay';
import { context2d } from '../board/sprites';
import { currentPage } from '../state/explanation';
import { game, phase } from '../state/game';
import { tutorialPage } from '../state/learning';
import { odds, oddsError } from '../state/odds';
import { clockMs, showsPath, timeline } from '../state/replay';

const marks = computed((): Mark[] => {
  const fault = oddsError.value?.kind === 'impossible' && oddsError.value.detail.detail;
  if (fault && 'x' in fault) return [{ cell: fault, kind: 'fault' }];
  return (currentPage.value ?? tutorialPage.value)?.marks ?? [];
});

/** A second canvas, which exists only while it has something to show. */
export function Annotations({ view }: { view: BoardView }) {
  const hasAny = odds.value || timeline.value || marks.value.length > 0;
  return hasAny && phase.value !== 'paused' ? <Canvas view={view} /> : null;
}

function Canvas({ view }: { view: BoardView }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    if (!canvas.current || !view.placement.value) return;
    const overlay = new Overlay(context2d(canvas.current), view.camera);
    if (odds.value && !currentPage.value?.marks.length) overlay.odds(game.value.tiles, odds.value);
    overlay.marks(marks.value);
    if (timeline.value && !currentPage.value)
      overlay.pointer(timeline.value.path, clockMs.value, showsPath.value);
  });
  return <canvas id="annotations" ref={canvas} />;
}
