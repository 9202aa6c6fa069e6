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

/** Never negative, unlike `%`. */
export function modulo(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

/** The shortest way to the same place, on a line that repeats. */
export function shortWay(way: number, period: number): number {
  return modulo(way + period / 2, period) - period / 2;
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The smallest that holds both. */
export function union(a: Rect, b: Rect): Rect {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function moved({ left, top, right, bottom }: Rect, { x, y }: Cell): Rect {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

/** Grown to whole numbers. */
export function roundedOut({ left, top, right, bottom }: Rect): Rect {
  const { floor, ceil } = Math;
  return { left: floor(left), top: floor(top), right: ceil(right), bottom: ceil(bottom) };
}

export function boxAround({ x, y }: Cell, reach: number): Rect {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}
