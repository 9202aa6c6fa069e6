import { effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../board/board-view';
import { paintChart } from '../board/chart';
import { geometryOf } from '../board/geometry-of';
import { paletteOf } from '../board/palette';
import { clamp, overlap } from '../board/rect';
import type { Game } from '../game/game';
import { theme } from '../shared/settings';
import { t } from '../text';

/** A board far longer than it is wide is stretched, so that there is something to drag. */
const MOST_ELONGATED = 4;

/** Shows which part of the board is in sight, and moves there when pressed or dragged. */
export function Minimap({ view, game }: { view: BoardView; game: Game }) {
  const geometry = geometryOf(game.tiles);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () =>
      effect(() => {
        void game.revision.value;
        const palette = paletteOf(theme.value);
        game.lifetime.afterPaint(
          () => canvas.current && paintChart(canvas.current, geometry, palette),
        );
      }),
    [game, geometry],
  );

  function steer(event: PointerEvent): void {
    const map = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') map.setPointerCapture(event.pointerId);
    else if (!map.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = map.getBoundingClientRect();
    const x = ((event.clientX - left) / width) * geometry.width;
    const y = ((event.clientY - top) / height) * geometry.height;
    view.look((camera) => camera.centreOn({ x, y }));
  }

  void view.placement.value;
  const { camera } = view;
  const whole = { left: 0, top: 0, right: geometry.width, bottom: geometry.height };
  const seen = geometry.wraps ? camera.boxOf(overlap(camera.frame, camera.canvas)) : camera.visible;
  const { left, top, right, bottom } = seen;
  const across = (cells: number) => `${(100 * cells) / geometry.width}%`;
  const down = (cells: number) => `${(100 * cells) / geometry.height}%`;
  const shape = clamp(geometry.width / geometry.height, 1 / MOST_ELONGATED, MOST_ELONGATED);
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
      {geometry.shifts(seen, whole).map(({ x, y }) => (
        <div
          key={`${x} ${y}`}
          style={{
            left: across(x + (left + right) / 2),
            top: down(y + (top + bottom) / 2),
            width: across(right - left),
            height: down(bottom - top),
          }}
        />
      ))}
    </div>
  );
}
