// Steps for a window's `perform`, in arrays of any depth. A point `{ x, y }` moves the pointer.
// Buttons and keys go by their names in X.

export const LEFT = 1;
export const MIDDLE = 2;
export const RIGHT = 3;
export const WHEEL_UP = 4;
export const WHEEL_DOWN = 5;
export const WHEEL_RIGHT = 7;

export const press = (button) => ({ action: 'mousedown', value: button });
export const release = (button) => ({ action: 'mouseup', value: button });
export const click = (button = LEFT) => [press(button), release(button)];
export const turnWheel = (direction, notches) =>
  Array(notches).fill({ action: 'click', value: direction });

/** Takes X keysyms, such as `F2`, `space`, `plus` or `ctrl+a`. */
export const keys = (...names) => names.map((name) => ({ action: 'key', value: name }));
export const holding = (key, ...steps) => [
  { action: 'keydown', value: key },
  steps,
  { action: 'keyup', value: key },
];

/** Sets the pace of a gesture. To wait for the game, use `wait.mjs`. */
export const rest = (milliseconds) => ({ action: 'sleep', value: milliseconds / 1000 });

export function arrowsBetween(from, to) {
  const along = (distance, back, forth) =>
    Array(Math.abs(distance)).fill(distance < 0 ? back : forth);
  return keys(...along(to.x - from.x, 'Left', 'Right'), ...along(to.y - from.y, 'Up', 'Down'));
}
