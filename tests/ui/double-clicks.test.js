import { expect, test } from 'vitest';
import { DoubleClicks } from '../../ui/input/double-clicks';

const press = (changes) => ({
  clientX: 0,
  clientY: 0,
  timeStamp: 0,
  button: 0,
  detail: 1,
  ...changes,
});

/** Which of these presses on the board count, after one elsewhere. */
function counted(presses, device = 'mouse') {
  const clicks = new DoubleClicks();
  clicks.noteElsewhere(press());
  return presses.map((changes) => !clicks.beganElsewhere(press(changes), device));
}

test('the rest of a double or triple click that began elsewhere does not count', () => {
  expect(counted([{ timeStamp: 150 }, { timeStamp: 300 }, { timeStamp: 600 }])).toEqual([
    false,
    false,
    true,
  ]);
  expect(counted([{ timeStamp: 800, detail: 2 }])).toEqual([false]);
  expect(counted([{ timeStamp: 200, clientX: 20 }], 'finger')).toEqual([false]);
});

test('another cell or button counts at once, and so does every fast click after it', () => {
  expect(counted([{ button: 2 }])).toEqual([true]);
  expect(counted([{ clientX: 20 }, { clientX: 20, detail: 2 }, {}])).toEqual([true, true, true]);
});
