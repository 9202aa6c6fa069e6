import { computed, signal } from '@preact/signals';
import type { Rect } from '../backend/generated/types';
import { clamp } from '../board/rect';

// In pixels for each cell.
const SMALLEST_LEGIBLE = 24;
const LARGEST_FITTED = 92;
const LARGEST = 160;

/** How large a puzzle is drawn. What does not fit is scrolled to. */
export class Zoom {
  readonly room = signal({ width: 0, height: 0 });
  private readonly chosen = signal<number>();
  private readonly fitted = computed(() => {
    const [{ width, height }, { left, top, right, bottom }] = [this.room.value, this.box];
    return Math.min(LARGEST_FITTED, width / (right - left), height / (bottom - top));
  });
  readonly cell = computed(() =>
    Math.max(this.fitted.value, this.chosen.value ?? SMALLEST_LEGIBLE),
  );
  readonly isWhole = computed(() => this.cell.value === this.fitted.value);

  constructor(private readonly box: Rect) {}

  by(factor: number): void {
    this.chosen.value = clamp(this.cell.value * factor, 0, LARGEST);
  }

  fit(): void {
    this.chosen.value = 0;
  }
}
