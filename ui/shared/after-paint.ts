/** Long enough for a frame to cross the web view's processes and reach the screen. */
const FRAME_MS = 16;

/** For work that must not compete with a click's pixels. */
export function afterPaint(work: () => void): void {
  setTimeout(work, FRAME_MS);
}
