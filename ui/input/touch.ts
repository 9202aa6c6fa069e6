// A tap opens, a long press flags, a drag pans and a pinch zooms.

import type { BoardView } from '../board/board-view';
import { isSwapped } from '../shared/flag-switch';
import { longPressMs } from '../shared/settings';
import type { BoardStore } from '../store/board-store';
import { type DoubleClicks, pressOf } from './double-clicks';
import { Fingers } from './fingers';

export function listenToTouch(view: BoardView, store: BoardStore, clicks: DoubleClicks): void {
  const { signal } = store.game.lifetime;
  const fingers = new Fingers(
    {
      press(at, isLong) {
        const point = view.pointAt(at);
        const flags = view.isCoveredAt(point) && isLong !== isSwapped.value;
        if (point) store.send(flags ? 'flagKey' : 'openKey', point);
      },
      drag(from, to, factor) {
        view.look((camera) => {
          if (factor !== 1) camera.zoomBy(factor, ...view.canvasPoint(from.clientX, from.clientY));
          camera.panBy(
            (from.clientX - to.clientX) * camera.ratio,
            (from.clientY - to.clientY) * camera.ratio,
          );
        });
      },
    },
    longPressMs,
  );
  /** False for fingers that came down on an earlier board, or as the second of a double tap. */
  let isFollowed = false;
  signal.addEventListener('abort', () => fingers.cancel());

  function follow(event: TouchEvent): void {
    // Otherwise a tap would come again as a mouse click.
    event.preventDefault();
    if (event.type === 'touchstart' && event.targetTouches.length === event.changedTouches.length) {
      isFollowed = !clicks.beganElsewhere(pressOf(event), 'finger');
    }
    if (event.type === 'touchcancel') isFollowed = false;
    if (!isFollowed) fingers.cancel();
    else
      fingers.follow(
        [...event.targetTouches].map(({ clientX, clientY }) => ({ clientX, clientY })),
      );
  }
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
    view.canvas.addEventListener(type, follow, { signal, passive: false });
  }
}
