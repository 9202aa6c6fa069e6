import type { Gesture } from '../backend/types';
import type { BoardView } from '../board/board-view';
import { clamp } from '../board/rect';
import { newGame, togglePause } from '../state/actions';
import { dialog } from '../state/dialogs';
import { closeExplanation } from '../state/explanation';
import { game, isOver, phase } from '../state/game';
import { hint } from '../state/hints';
import { toggleOdds } from '../state/odds';
import { stepBack, stepForward, timeline } from '../state/replay';
import { sendGesture } from './send';

export const ZOOM_STEP = 1.25;
const PAN_STEP_OF_VIEW = 0.25;

const DIRECTIONS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

export function listenToKeyboard(view: BoardView, signal: AbortSignal): void {
  /** A hidden cursor is only shown, so that no key acts on a cell that the player cannot see. */
  function showCursor(): void {
    view.canvas.focus();
    view.moveCursor(view.cursor ?? game.value.start ?? view.centre);
  }

  function step(dx: number, dy: number): void {
    const { cursor, tiles } = view;
    if (cursor) {
      const x = clamp(cursor.x + dx, 0, tiles.width - 1);
      view.moveCursor({ x, y: clamp(cursor.y + dy, 0, tiles.height - 1) });
    }
    showCursor();
  }

  function pan(dx: number, dy: number): void {
    view.look((camera) => {
      camera.panBy(dx * camera.width * PAN_STEP_OF_VIEW, dy * camera.height * PAN_STEP_OF_VIEW);
    });
  }

  function act(gesture: Gesture): void {
    const { cursor } = view;
    if (cursor && !isOver.value) sendGesture(gesture, { x: cursor.x + 0.5, y: cursor.y + 0.5 });
    showCursor();
  }

  const open = () => (phase.value === 'paused' || timeline.value ? togglePause() : act('openKey'));
  const zoomIn = () => view.look((camera) => camera.zoomBy(ZOOM_STEP));
  const repeating: Record<string, () => void> = {
    '+': zoomIn,
    '=': zoomIn,
    ',': stepBack,
    '.': stepForward,
    '-': () => view.look((camera) => camera.zoomBy(1 / ZOOM_STEP)),
    '0': () => view.look((camera) => camera.fit()),
  };
  const single: Record<string, () => void> = {
    ' ': open,
    enter: open,
    f: () => act('flagKey'),
    f2: newGame,
    p: togglePause,
    h: hint,
    o: toggleOdds,
    escape: closeExplanation,
  };

  function press(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const pressesButton = event.target instanceof HTMLButtonElement && single[key] === open;
    const isTyping =
      event.target instanceof Element && event.target.matches('input, select') && key !== 'f2';
    if (dialog.value || isTyping || pressesButton || event.altKey) return;
    const direction = DIRECTIONS[key];
    const isPlain = !event.ctrlKey && !event.metaKey;
    if (direction) (event.shiftKey ? pan : step)(...direction);
    else if (key in repeating) repeating[key]?.();
    else if (!(isPlain && key in single)) return;
    else if (!event.repeat) single[key]?.();
    event.preventDefault();
  }

  addEventListener('keydown', press, { signal });
}
