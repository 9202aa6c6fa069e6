/** Runs once the next frame is on its way, for work that must not hold up a click's pixels. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
