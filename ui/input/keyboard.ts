import type { BoardView } from '../board/board-view';
import { newGame, togglePause, toggleSwap } from '../state/actions';
import { dialog, openDialog } from '../state/dialogs';
import { closeExplanation } from '../state/explanation';
import { phase } from '../state/game';
import { hint } from '../state/hints';
import { toggleOdds } from '../state/odds';
import { stepBack, stepForward, timeline } from '../state/replay';
import { keymap } from '../state/settings';
import { Cursor } from './cursor';
import { type Action, actionOf } from './keymap';

export const ZOOM_STEP = 1.25;
const PAN_STEP_OF_VIEW = 0.25;

const REPEATING: Action[] = [
  'up',
  'down',
  'left',
  'right',
  'nextNumber',
  'zoomIn',
  'zoomOut',
  'stepBack',
  'stepForward',
];
/** What a browser does with Ctrl, the board does too. */
const WITH_CONTROL: Action[] = ['zoomIn', 'zoomOut', 'fit'];

export function listenToKeyboard(view: BoardView, signal: AbortSignal): void {
  const cursor = new Cursor(view, signal);
  const zoom = (factor: number) => () => view.look((camera) => camera.zoomBy(factor));
  const move = (dx: number, dy: number) => (isShifted: boolean) => {
    if (!isShifted) cursor.step(dx, dy);
    else
      view.look((camera) =>
        camera.panBy(dx * camera.width * PAN_STEP_OF_VIEW, dy * camera.height * PAN_STEP_OF_VIEW),
      );
  };
  const effects: Record<Action, (isShifted: boolean) => void> = {
    up: move(0, -1),
    down: move(0, 1),
    left: move(-1, 0),
    right: move(1, 0),
    open: () =>
      phase.value === 'paused' || timeline.value ? togglePause() : cursor.act('openKey'),
    flag: () => cursor.act('flagKey'),
    nextNumber: (isShifted) => cursor.jumpToNumber(isShifted ? -1 : 1),
    neighbours: () => cursor.readNeighbours(),
    status: () => cursor.readStatus(),
    hint,
    odds: toggleOdds,
    swap: toggleSwap,
    pause: togglePause,
    newGame,
    zoomIn: zoom(ZOOM_STEP),
    zoomOut: zoom(1 / ZOOM_STEP),
    fit: () => view.look((camera) => camera.fit()),
    stepBack,
    stepForward,
    help: () => openDialog({ kind: 'help' }),
  };

  function press(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const target = event.target instanceof Element ? event.target : document.body;
    const pressesButton = target.matches('button') && (key === ' ' || key === 'enter');
    const isTyping = target.matches('input, select') && !/^f\d/.test(key);
    if (dialog.value || isTyping || pressesButton || event.altKey) return;
    if (key === 'escape') closeExplanation();
    const action = actionOf(keymap.value, key);
    if (!action || ((event.ctrlKey || event.metaKey) && !WITH_CONTROL.includes(action))) return;
    if (!event.repeat || REPEATING.includes(action)) effects[action](event.shiftKey);
    event.preventDefault();
  }

  addEventListener('keydown', press, { signal });
}
