// A tap opens, a long press flags, a drag pans and a pinch zooms.

import type { BoardView } from '../board/board-view';
import { hasBeenTouched, isSwapped } from '../state/actions';
import { Fingers } from './fingers';
import { sendGesture } from './send';

export function listenToTouch(view: BoardView, signal: AbortSignal): void {
  const fingers = new Fingers({
    press(at, isLong) {
      const point = view.pointAt(at);
      const flags = view.isCoveredAt(point) && isLong !== isSwapped.value;
      if (point) sendGesture(flags ? 'flagKey' : 'openKey', point);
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
  });
  function follow(event: TouchEvent): void {
    // Otherwise a tap would come again as a mouse click.
    event.preventDefault();
    hasBeenTouched.value = true;
    if (event.type === 'touchcancel') fingers.forget();
    else
      fingers.follow(
        [...event.targetTouches].map(({ clientX, clientY }) => ({ clientX, clientY })),
      );
  }
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
    view.canvas.addEventListener(type, follow, { signal, passive: false });
  }
}
