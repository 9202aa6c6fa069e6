import { commands } from '../backend/generated/commands';
import type { Gesture } from '../backend/generated/types';
import type { BoardView } from '../board/board-view';
import { ZOOM_STEP } from '../board/camera';
import { openKeys } from '../settings/HelpDialog';
import { isSwapped, toggleSwap } from '../shared/flag-switch';
import { type Action, actionOf, keyOf } from '../shared/keymap';
import { keymap } from '../shared/settings';
import type { BoardStore } from '../store/board-store';
import { Cursor } from './cursor';
import { toggleOdds } from './odds-switch';
import { pointedAt, restPointer } from './pointer';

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

/** A focused control keeps the keys that work it, and no others. */
function belongsToControl(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('button')) return key === ' ' || key === 'enter';
  if (target.matches('select, [type="range"]')) return /^(arrow|page|home|end|enter)/.test(key);
  return target.matches('input') && !/^f\d/.test(key);
}

export function listenToKeyboard(view: BoardView, store: BoardStore): void {
  const { game, coach, replay } = store;
  const cursor = new Cursor(view, store);
  const zoom = (factor: number) => () => view.look((camera) => camera.zoomBy(factor));
  const move = (dx: number, dy: number) => (isShifted: boolean) => {
    if (!isShifted) cursor.step(dx, dy);
    else
      view.look((camera) =>
        camera.panBy(dx * camera.width * PAN_STEP_OF_VIEW, dy * camera.height * PAN_STEP_OF_VIEW),
      );
  };
  function act(gesture: Gesture): void {
    const point = pointedAt(view);
    if (point) {
      view.moveCursor(undefined);
      // Under the pointer the key stands for a click, so the flag switch holds for it too.
      store.send(isSwapped.value && view.isCoveredAt(point) ? 'flagKey' : gesture, point);
    } else cursor.act(gesture);
  }
  const effects: Record<Action, (isShifted: boolean) => void> = {
    up: move(0, -1),
    down: move(0, 1),
    left: move(-1, 0),
    right: move(1, 0),
    open: () => (game.phase.value === 'paused' || replay ? store.togglePause() : act('openKey')),
    flag: () => act('flagKey'),
    nextNumber: (isShifted) => cursor.jumpToNumber(isShifted ? -1 : 1),
    neighbours: () => cursor.readNeighbours(),
    status: () => cursor.readStatus(),
    hint: () => coach.hint(),
    odds: () => toggleOdds(store),
    swap: () => replay || toggleSwap(),
    pause: () => store.togglePause(),
    newGame: commands.newGame,
    zoomIn: zoom(ZOOM_STEP),
    zoomOut: zoom(1 / ZOOM_STEP),
    fit: () => view.look((camera) => camera.fit()),
    stepBack: () => replay?.stepBack(),
    stepForward: () => replay?.stepForward(),
    help: openKeys,
  };

  function press(event: KeyboardEvent): void {
    const key = keyOf(event);
    if (store.isBehindDialog || event.altKey || belongsToControl(event.target, key)) return;
    if (key === 'escape') coach.close();
    // Enter is always the cursor's, as a screen reader's user expects.
    if (key === 'enter' && keymap.value.open !== key) restPointer();
    if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
      (key === 'y' || event.shiftKey ? commands.redo : commands.undo)(game.id);
      event.preventDefault();
    }
    const action = actionOf(keymap.value, event);
    if (!action || ((event.ctrlKey || event.metaKey) && !WITH_CONTROL.includes(action))) return;
    if (!event.repeat || REPEATING.includes(action)) effects[action](event.shiftKey);
    event.preventDefault();
  }

  addEventListener('keydown', press, { signal: game.lifetime.signal });
}
