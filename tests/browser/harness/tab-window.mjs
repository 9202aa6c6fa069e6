import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { LEFT, MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_RIGHT, WHEEL_UP } from '../../harness/gestures.mjs';
import { Picture } from '../../harness/picture.mjs';

const BUTTONS = { [LEFT]: 'left', [MIDDLE]: 'middle', [RIGHT]: 'right' };
const NOTCHES = { [WHEEL_UP]: [0, -100], [WHEEL_DOWN]: [0, 100], [WHEEL_RIGHT]: [100, 0] };

/** Where Playwright's name differs from the keysym. */
const KEYS = {
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  Return: 'Enter',
  space: 'Space',
  ctrl: 'ControlOrMeta',
  shift: 'Shift',
  plus: '+',
  minus: '-',
  comma: ',',
  period: '.',
  question: '?',
};

const keyOf = (keysyms) =>
  keysyms
    .split('+')
    .map((keysym) => KEYS[keysym] ?? keysym)
    .join('+');

/** A tab in the part of a window. Its input goes through Chromium as a device's does. */
export class TabWindow {
  #tab;
  #devTools;

  constructor(tab, devTools) {
    this.#tab = tab;
    this.#devTools = devTools;
  }

  async perform(...steps) {
    const { mouse, keyboard } = this.#tab;
    const actions = {
      mousedown: (button) => mouse.down({ button: BUTTONS[button] }),
      mouseup: (button) => mouse.up({ button: BUTTONS[button] }),
      click: (direction) => mouse.wheel(...NOTCHES[direction]),
      key: (name) => keyboard.press(keyOf(name)),
      keydown: (name) => keyboard.down(keyOf(name)),
      keyup: (name) => keyboard.up(keyOf(name)),
      sleep: (seconds) => sleep(seconds * 1000),
    };
    for (const step of steps.flat(Number.POSITIVE_INFINITY)) {
      await (step.action ? actions[step.action](step.value) : mouse.move(step.x, step.y));
    }
  }

  /** The second click of a double click, however long ago the first was. */
  async clickAgain() {
    await this.#tab.mouse.down({ clickCount: 2 });
    await this.#tab.mouse.up({ clickCount: 2 });
  }

  /** `type` is `touchStart`, `touchMove`, `touchEnd` or `touchCancel`. */
  touch(type, ...touchPoints) {
    return this.#devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Presses the key at `code` under a layout or an input method that makes it `key`. */
  async pressAs({ code, key, keyCode }) {
    for (const type of ['rawKeyDown', 'keyUp']) {
      const event = { type, code, key, windowsVirtualKeyCode: keyCode };
      await this.#devTools.send('Input.dispatchKeyEvent', event);
    }
  }

  async paste(text) {
    await this.#tab.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.#tab.keyboard.press('ControlOrMeta+v');
  }

  async size() {
    return this.#tab.viewportSize();
  }

  resize(size) {
    return this.#tab.setViewportSize(size);
  }

  async picture(clip) {
    const input = await this.#tab.screenshot({ clip, caret: 'initial' });
    return new Picture(
      execFileSync('convert', ['png:-', '-depth', '8', 'rgb:-'], { input, maxBuffer: 2 ** 28 }),
    );
  }
}
