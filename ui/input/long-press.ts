import type { Cell } from '../backend/generated/types';
import { longPressMs } from '../shared/settings';

const isSameCell = (a: Cell, b: Cell) =>
  Math.floor(a.x) === Math.floor(b.x) && Math.floor(a.y) === Math.floor(b.y);

/** Times a mouse button that is held on one cell. Points are in cells. */
export class LongPress {
  private start: Cell | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onHeld: (point: Cell) => void) {}

  begin(point: Cell): void {
    this.cancel();
    this.start = point;
    this.timer = setTimeout(() => this.onHeld(point), longPressMs());
  }

  follow(point: Cell | undefined): void {
    if (this.start && !(point && isSameCell(point, this.start))) this.cancel();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.start = undefined;
  }
}
