// Passes buttons to Rust, which decides what they mean. Pointer events would not do: they
// report only the first press and the last release, which breaks chords.

import type { Cell } from '../backend/generated/types';
import type { BoardView } from '../board/board-view';
import { isSwapped } from '../shared/flag-switch';
import { settings } from '../shared/settings';
import type { BoardStore } from '../store/board-store';
import { type DoubleClicks, pressOf } from './double-clicks';
import { LongPress } from './long-press';

const BUTTONS = ['left', 'middle', 'right'] as const;
type Button = (typeof BUTTONS)[number];

const SWAPPED = { left: 'right', middle: 'middle', right: 'left' } as const;

const MOVE_INTERVAL_MS = 15;

function meaningOf(event: MouseEvent): Button | undefined {
  const standsForRight = event.shiftKey || event.ctrlKey;
  return event.button === 0 && standsForRight ? 'right' : BUTTONS[event.button];
}

export function listenToMouse(view: BoardView, store: BoardStore, clicks: DoubleClicks): void {
  const {
    phase,
    lifetime: { signal },
  } = store.game;
  /** What each held button meant when pressed, since Shift or Ctrl may be let go first. */
  const held = new Map<number, Button>();
  let lastMoveAt = 0;
  const longPress = new LongPress((point) => {
    // The press is taken back, so that its release opens nothing.
    held.clear();
    store.send('letGo', point);
    store.send('flagKey', point);
  });

  function flagsWhenHeld(point: Cell): boolean {
    const isPlayed = store.game.role.kind !== 'position';
    return settings.value?.longPressFlags === true && isPlayed && view.isCoveredAt(point);
  }

  function letGo(): void {
    held.clear();
    longPress.cancel();
  }

  function beginsOnBoard(event: MouseEvent): boolean {
    return event.target === view.canvas && !clicks.beganElsewhere(pressOf(event), 'mouse');
  }

  function press(event: MouseEvent): void {
    const meant = meaningOf(event);
    const swaps = isSwapped.value && held.size === 0 && view.isCoveredAt(view.pointAt(event));
    const button = swaps && meant ? SWAPPED[meant] : meant;
    if (!button || (held.size === 0 && !beginsOnBoard(event))) return;
    held.set(event.button, button);
    const point = view.pointAt(event);
    store.send(`${button}Down`, point);
    if (button === 'left' && held.size === 1 && point && flagsWhenHeld(point))
      longPress.begin(point);
    else longPress.cancel();
    view.moveCursor(undefined);
  }

  function release(event: MouseEvent): void {
    const button = held.get(event.button);
    held.delete(event.button);
    longPress.cancel();
    if (button) store.send(`${button}Up`, view.pointAt(event));
  }

  function move(event: MouseEvent): void {
    const point = held.size > 0 || event.target === view.canvas ? view.pointAt(event) : undefined;
    longPress.follow(point);
    // The recording follows the pointer. A held button needs every move, for the pressed look.
    const isDue = phase.value === 'playing' && event.timeStamp - lastMoveAt >= MOVE_INTERVAL_MS;
    if (held.size > 0 || (isDue && point)) {
      lastMoveAt = event.timeStamp;
      store.send('move', point);
    }
    view.hover(point && { x: Math.floor(point.x), y: Math.floor(point.y) });
  }

  addEventListener('mousedown', press, { signal });
  addEventListener('mouseup', release, { signal });
  addEventListener('mousemove', move, { signal });
  addEventListener('blur', letGo, { signal });
  signal.addEventListener('abort', letGo);
  view.canvas.addEventListener('mouseleave', () => view.hover(undefined), { signal });
}
