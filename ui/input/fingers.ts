export interface Point {
  clientX: number;
  clientY: number;
}

interface Gestures {
  press(at: Point, isLong: boolean): void;
  /** `factor` is how much further apart two fingers now are. */
  drag(from: Point, to: Point, factor: number): void;
}

/** A finger that has moved no further than this is still pressing. */
const SLACK_PIXELS = 10;

export const distance = (a: Point, b: Point) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Tells gestures apart from the fingers that are down. */
export class Fingers {
  private before: Point[] = [];
  /** Where a finger came down, while that may still be a press. */
  private pressed: Point | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly gestures: Gestures,
    private readonly longPressMs: () => number,
  ) {}

  follow(now: Point[]): void {
    const { before, pressed } = this;
    const [first, second] = now;
    this.before = now;
    if (!first) {
      this.finishPress(false);
    } else if (before.length === 0 && !second) {
      this.pressed = first;
      this.timer = setTimeout(() => this.finishPress(true), this.longPressMs());
    } else if (!pressed || second || distance(first, pressed) > SLACK_PIXELS) {
      this.forget();
      if (before.length === now.length) this.drag(before, now);
    }
  }

  /** The fingers are gone, without having pressed anything. */
  cancel(): void {
    this.before = [];
    this.forget();
  }

  private forget(): void {
    clearTimeout(this.timer);
    this.pressed = undefined;
  }

  private finishPress(isLong: boolean): void {
    if (this.pressed) this.gestures.press(this.pressed, isLong);
    this.forget();
  }

  private drag(before: Point[], now: Point[]): void {
    const mean = (points: Point[], axis: keyof Point) =>
      points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    const middle = (points: Point[]) => ({
      clientX: mean(points, 'clientX'),
      clientY: mean(points, 'clientY'),
    });
    const spread = ([a, b]: Point[]) => (a && b && distance(a, b)) || 1;
    this.gestures.drag(middle(before), middle(now), spread(now) / spread(before));
  }
}
