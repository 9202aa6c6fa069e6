// Whether the pointer or the keyboard's cursor moved last. It outlasts a board.

import type { Cell } from '../backend/generated/types';
import type { BoardView } from '../board/board-view';
import { device } from '../shared/device';
import { distance, type Point } from './fingers';

/** A nudged desk, or a page that moves under a resting mouse, stays within this. */
const RESTING_PIXELS = 12;

let place: Point | undefined;
/** Where it was when it last gave way. */
let restingPlace: Point | undefined;
let hasMovedLast = false;

/** Keys leave the pointer alone until it has clearly moved again. */
export function restPointer(): void {
  hasMovedLast = false;
  restingPlace = place;
}

/** The point of the board that a key is meant for, if the pointer says so. */
export function pointedAt(view: BoardView): Cell | undefined {
  if (!hasMovedLast || !place) return undefined;
  const isInSight = document.elementFromPoint(place.clientX, place.clientY) === view.canvas;
  return isInSight ? view.pointAt(place) : undefined;
}

export function watchPointer(signal: AbortSignal): void {
  function follow({ clientX, clientY }: MouseEvent): void {
    place = { clientX, clientY };
    restingPlace ??= place;
    if (!hasMovedLast && distance(place, restingPlace) <= RESTING_PIXELS) return;
    hasMovedLast = true;
    device.value = 'mouse';
  }
  function lose(): void {
    place = undefined;
    restPointer();
  }
  const options = { signal, capture: true, passive: true };
  addEventListener(
    'pointermove',
    (event) => event.pointerType !== 'touch' && follow(event),
    options,
  );
  addEventListener('keydown', (event) => event.key === 'Tab' && restPointer(), options);
  // Only at its end, since new tips must not move the board under a finger.
  addEventListener(
    'touchend',
    () => {
      lose();
      device.value = 'touch';
    },
    options,
  );
  addEventListener('blur', lose, { signal });
  document.documentElement.addEventListener('mouseleave', lose, { signal });
}
