import type { Pinch } from '../backend/generated/types';
import type { BoardView } from '../board/board-view';
import { clamp } from '../board/rect';

const ZOOM_PER_PIXEL = 0.005;
const LARGEST_ZOOM_STEP_PIXELS = 40;

/** On Linux a pinch comes from Rust, and is passed on as macOS would send it. */
export function receivePinch(pinch: Pinch): void {
  const event = new Event(pinch.scale === 1 ? 'gesturestart' : 'gesturechange');
  document
    .elementFromPoint(pinch.clientX, pinch.clientY)
    ?.dispatchEvent(Object.assign(event, pinch));
}

/** The wheel and two fingers pan; with Ctrl, which is also how a pinch arrives, they zoom. */
export function listenToWheel(view: BoardView, signal: AbortSignal): void {
  function turn(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY } = event;
    view.look((camera) => {
      if (event.ctrlKey || event.metaKey) {
        const pixels = clamp(deltaY, -LARGEST_ZOOM_STEP_PIXELS, LARGEST_ZOOM_STEP_PIXELS);
        const point = view.canvasPoint(event.clientX, event.clientY);
        camera.zoomBy(Math.exp(-pixels * ZOOM_PER_PIXEL), ...point);
      } else {
        const [dx, dy] = event.shiftKey ? [deltaX + deltaY, 0] : [deltaX, deltaY];
        camera.panBy(dx * camera.ratio, dy * camera.ratio);
      }
    });
  }

  // WebKit on macOS reports a pinch in events of its own, with the scale since it began.
  let lastScale = 1;
  function pinch(event: Event): void {
    const { scale, clientX, clientY } = event as Event & Pinch;
    const factor = event.type === 'gesturestart' ? 1 : scale / lastScale;
    lastScale = scale;
    view.look((camera) => camera.zoomBy(factor, ...view.canvasPoint(clientX, clientY)));
  }

  view.canvas.addEventListener('wheel', turn, { signal, passive: false });
  for (const type of ['gesturestart', 'gesturechange'])
    view.canvas.addEventListener(type, pinch, { signal });
}
