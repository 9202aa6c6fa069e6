import { commands } from '../backend/generated/commands';
import type { BoardView } from '../board/board-view';
import { current } from '../store/current';

/** Rust writes a file each time, so it hears only of where a pan or a zoom comes to rest. */
const REST_MS = 300;

/** Brings back the view of a resumed game, and then keeps Rust told of it. */
export async function keepViewpoint(view: BoardView, signal: AbortSignal): Promise<void> {
  const store = current.peek();
  const kept = await commands.viewpoint();
  if (signal.aborted) return;
  const isResumed = store === current.peek() && store?.game.phase.peek() !== 'ready';
  if (kept && isResumed) view.look((camera) => camera.restore(kept));

  let told = JSON.stringify(kept);
  let rest: number | undefined;
  function tell(): void {
    const viewpoint = view.camera.isRoaming ? view.camera.viewpoint : null;
    if (JSON.stringify(viewpoint) !== told) commands.keepViewpoint(viewpoint);
    told = JSON.stringify(viewpoint);
  }
  const unsubscribe = view.placement.subscribe(() => {
    clearTimeout(rest);
    rest = window.setTimeout(tell, REST_MS);
  });
  signal.addEventListener('abort', unsubscribe);
}
