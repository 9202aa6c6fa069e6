import { type BoardView, shownView } from '../board/board-view';
import { type DoubleClicks, watchDoubleClicks } from '../input/double-clicks';
import { listenToKeyboard } from '../input/keyboard';
import { listenToMouse } from '../input/mouse';
import { listenToPaste } from '../input/paste';
import { watchPointer } from '../input/pointer';
import { listenToTouch } from '../input/touch';
import { listenToWheel } from '../input/wheel';
import { fixedCell, isAnimated, settings, theme } from '../shared/settings';
import type { BoardStore } from '../store/board-store';
import { current } from '../store/current';
import { keepViewpoint } from './keep-viewpoint';

/** Makes the view follow the settings and each board in turn. Returns the undoing. */
export function bindView(view: BoardView): () => void {
  const listening = new AbortController();
  const resizes = new ResizeObserver(() => view.resize());
  resizes.observe(view.canvas);
  listenToWheel(view, listening.signal);
  watchPointer(listening.signal);
  const clicks = watchDoubleClicks(view.canvas, listening.signal);
  const unsubscribers = [
    theme.subscribe((name) => view.setTheme(name)),
    isAnimated.subscribe((animated) => {
      view.isAnimated = animated;
    }),
    settings.subscribe((chosen) => {
      view.setDimsFinished(Boolean(chosen?.dimFinished));
      view.setWarnsOverflagged(Boolean(chosen?.warnTooManyFlags));
    }),
    fixedCell.subscribe((size) => view.look((camera) => camera.fixCell(size))),
    current.subscribe((store) => store && bindStore(view, store, clicks)),
  ];
  shownView.value = view;
  view.resize();
  keepViewpoint(view, listening.signal);
  return () => {
    if (shownView.peek() === view) shownView.value = undefined;
    listening.abort();
    resizes.disconnect();
    for (const unsubscribe of unsubscribers) unsubscribe();
  };
}

/** Each board has listeners of its own, so that a press on one never ends on the next. */
function bindStore(view: BoardView, store: BoardStore, clicks: DoubleClicks): void {
  store.game.lifetime.onEnd(store.game.phase.subscribe((now) => view.setWon(now === 'won')));
  // A move that is taken back also comes as a board, and must leave the view alone.
  const goesOn = ['undo', 'continued'].includes(store.game.practice.peek() ?? '');
  if (store.game.phase.peek() === 'ready' && !goesOn) view.camera.reset();
  store.game.drawOn(view);
  listenToMouse(view, store, clicks);
  listenToTouch(view, store, clicks);
  listenToKeyboard(view, store);
  listenToPaste(store);
  store.game.lifetime.onEnd(
    store.coach.currentPage.subscribe((page) => {
      if (page) view.showProof(page.marks.map(({ cell }) => cell));
    }),
  );
}
