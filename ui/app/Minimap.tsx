import { effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../board/board-view';
import { paintChart } from '../board/chart';
import { paletteOf } from '../board/palette';
import { clamp } from '../board/rect';
import type { Game } from '../game/game';
import { theme } from '../shared/settings';
import { t } from '../text';

/** A board far longer than it is wide is stretched, so that there is something to drag. */
const MOST_ELONGATED = 4;

/** Shows which part of the board is in sight, and moves there when pressed or dragged. */
export function Minimap({ view, game }: { view: BoardView; game: Game }) {
  const { tiles } = game;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () =>
      effect(() => {
        void game.revision.value;
        const palette = paletteOf(theme.value);
        game.lifetime.afterPaint(
          () => canvas.current && paintChart(canvas.current, tiles, palette),
        );
      }),
    [game, tiles],
  );

  function steer(event: PointerEvent): void {
    const map = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') map.setPointerCapture(event.pointerId);
    else if (!map.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = map.getBoundingClientRect();
    const x = ((event.clientX - left) / width) * tiles.width;
    const y = ((event.clientY - top) / height) * tiles.height;
    view.look((camera) => camera.centreOn({ x, y }));
  }

  void view.placement.value;
  const { left, top, right, bottom } = view.camera.visible;
  const across = (cells: number) => `${(100 * cells) / tiles.width}%`;
  const down = (cells: number) => `${(100 * cells) / tiles.height}%`;
  const shape = clamp(tiles.width / tiles.height, 1 / MOST_ELONGATED, MOST_ELONGATED);
  return (
    <div
      id="minimap"
      aria-hidden="true"
      title={t('sea.minimap')}
      style={{ aspectRatio: String(shape), width: `${100 * Math.min(1, shape)}%` }}
      onPointerDown={steer}
      onPointerMove={steer}
      // The board keeps the keyboard's focus.
      onMouseDown={(event) => event.preventDefault()}
    >
      <canvas ref={canvas} />
      <div
        style={{
          left: across((left + right) / 2),
          top: down((top + bottom) / 2),
          width: across(right - left),
          height: down(bottom - top),
        }}
      />
    </div>
  );
}
