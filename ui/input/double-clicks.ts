/** Where, when and with what the pointer went down or up. */
export interface Press {
  clientX: number;
  clientY: number;
  timeStamp: number;
  /** A finger counts as the left button. */
  button: number;
  /** The system's own count of clicks in a row, which knows a slow double click. */
  detail: number;
}

const DOUBLE_CLICK_MS = 500;
const SLACK_PIXELS = { mouse: 8, finger: 32 };

/**
 * A dialog or the pause screen goes at the first click of a double click, which leaves the board
 * under the second. This tells that click from one that is meant for the board.
 */
export class DoubleClicks {
  private elsewhere: Press | undefined;

  noteElsewhere(press: Press): void {
    this.elsewhere = press;
  }

  /** To be asked of every press on the board. */
  beganElsewhere(press: Press, device: keyof typeof SLACK_PIXELS): boolean {
    const first = this.elsewhere;
    if (!first) return false;
    const distance = Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY);
    const isSoon = press.timeStamp - first.timeStamp <= DOUBLE_CLICK_MS || press.detail === 2;
    const isRepeat = press.button === first.button && isSoon && distance <= SLACK_PIXELS[device];
    if (!isRepeat) this.elsewhere = undefined;
    return isRepeat;
  }
}

export function pressOf(event: MouseEvent | TouchEvent): Press {
  const { timeStamp, detail } = event;
  if (event instanceof MouseEvent) {
    const { clientX, clientY, button } = event;
    return { clientX, clientY, timeStamp, button, detail };
  }
  const { clientX = 0, clientY = 0 } = event.changedTouches[0] ?? {};
  return { clientX, clientY, timeStamp, button: 0, detail: 0 };
}

/** It must outlast a board, since the first click may be the one that deals the next. */
export function watchDoubleClicks(canvas: HTMLElement, signal: AbortSignal): DoubleClicks {
  const clicks = new DoubleClicks();
  const note = (event: MouseEvent | TouchEvent) => {
    if (event.target !== canvas) clicks.noteElsewhere(pressOf(event));
  };
  for (const type of ['mousedown', 'click', 'touchend'] as const) {
    addEventListener(type, note, { signal, capture: true, passive: true });
  }
  return clicks;
}
