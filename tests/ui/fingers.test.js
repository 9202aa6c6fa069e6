import { expect, test, vi } from 'vitest';
import { Fingers } from '../../ui/input/fingers';

vi.useFakeTimers();

const at = (clientX) => ({ clientX, clientY: 0 });

/** A step is the fingers that are down, a wait in milliseconds, or the system cancelling the touch. */
function gesturesOf(...steps) {
  const seen = [];
  const fingers = new Fingers(
    {
      press: (point, isLong) => seen.push([isLong ? 'long' : 'tap', point.clientX]),
      drag: (from, to, factor) => seen.push(['drag', to.clientX - from.clientX, factor]),
    },
    () => 350,
  );
  for (const step of steps) {
    if (Array.isArray(step)) fingers.follow(step.map(at));
    else if (step === 'cancel') fingers.cancel();
    else vi.advanceTimersByTime(step);
  }
  return seen;
}

test('a tap forgives a wobble', () => {
  expect(gesturesOf([50], 100, [54], [], 1000)).toEqual([['tap', 50]]);
});

test('a long press acts once, before the finger lifts', () => {
  expect(gesturesOf([50], 400)).toEqual([['long', 50]]);
  expect(gesturesOf([50], 400, [])).toEqual([['long', 50]]);
});

test('a drag or a pinch presses nothing', () => {
  expect(gesturesOf([50], [80], 1000, [])).toEqual([['drag', 30, 1]]);
  expect(gesturesOf([50], [50, 70], [40, 80], 1000, [40], [])).toEqual([['drag', 0, 2]]);
});

test('a cancelled touch presses nothing, and the next tap counts', () => {
  expect(gesturesOf([50], 'cancel', 1000, [90], [])).toEqual([['tap', 90]]);
});
