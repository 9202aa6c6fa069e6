import { idOf, type Target } from './clues';
import type { Desk } from './desk';

/** The handlers by which an element is pointed at, with the pointer or the focus. */
export function pointing({ pointed }: Desk, target: Target) {
  const isPointed = () => pointed.value !== undefined && idOf(pointed.value) === idOf(target);
  const point = () => {
    if (!isPointed()) pointed.value = target;
  };
  const leave = () => {
    if (isPointed()) pointed.value = undefined;
  };
  return {
    // Not on entering, which also happens when the board scrolls under a pointer at rest.
    onPointerMove: point,
    onPointerDown: point,
    onFocus: ({ currentTarget }: FocusEvent) => {
      if (currentTarget instanceof Element && currentTarget.matches(':focus-visible')) point();
    },
    onBlur: leave,
    // A finger leaves as it lifts, which is when the board can be seen.
    onPointerLeave: ({ pointerType }: PointerEvent) => {
      if (pointerType !== 'touch') leave();
    },
  };
}
