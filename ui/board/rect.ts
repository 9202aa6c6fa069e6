import type { Cell, Rect } from '../backend/generated/types';

export function overlap(a: Rect, b: Rect): Rect {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const right = Math.max(left, Math.min(a.right, b.right));
  const bottom = Math.max(top, Math.min(a.bottom, b.bottom));
  return { left, top, right, bottom };
}

export function cellCount({ left, top, right, bottom }: Rect): number {
  return (right - left) * (bottom - top);
}

export function cellsOf({ left, top, right, bottom }: Rect): Cell[] {
  const cells = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) cells.push({ x, y });
  }
  return cells;
}

export function blockAround({ x, y }: Cell): Rect {
  return { left: x - 1, top: y - 1, right: x + 2, bottom: y + 2 };
}

/** With `by` more cells on every side. */
export function widened({ left, top, right, bottom }: Rect, by = 1): Rect {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}
