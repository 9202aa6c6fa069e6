// Steps for `NativeWindow.perform`: xdotool's words, among which a point `{ x, y }` moves the
// pointer. WebDriver's own right, middle and two-button clicks reach the page wrong.

export const LEFT = 1;
export const MIDDLE = 2;
export const RIGHT = 3;
export const WHEEL_UP = 4;
export const WHEEL_DOWN = 5;
export const WHEEL_RIGHT = 7;

export const press = (button) => ['mousedown', button];
export const release = (button) => ['mouseup', button];
export const click = (button = LEFT) => [press(button), release(button)];
export const turnWheel = (direction, notches) => Array(notches).fill(click(direction));

/** Takes X keysyms, such as `F2`, `space`, `plus` or `ctrl+a`. */
export const keys = (...names) => names.map((name) => ['key', name]);
export const holding = (key, ...steps) => [['keydown', key], steps, ['keyup', key]];

/** Sets the pace of a gesture. To wait for the game, use `wait.mjs`. */
export const rest = (milliseconds) => ['sleep', milliseconds / 1000];

export function arrowsBetween(from, to) {
  const along = (distance, back, forth) =>
    Array(Math.abs(distance)).fill(distance < 0 ? back : forth);
  return keys(...along(to.x - from.x, 'Left', 'Right'), ...along(to.y - from.y, 'Up', 'Down'));
}
