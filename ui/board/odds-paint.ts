// Draws the odds: a tint with its figure. It draws in the canvas's own pixels.

import type { Camera } from './camera';
import type { Spot } from './geometry';
import { traceRounded } from './trace';

const SMALLEST_LETTERED_CELL = 20;
/** In CSS pixels. A smaller cell gives all its room to the digits. */
const SMALLEST_WITH_SIGN = 32;

export class OddsPainter {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly camera: Camera,
  ) {}

  /** From teal through violet to red. A flag keeps its pennant in sight above the figure. */
  tint(spot: Spot, percent: number, isFlag: boolean): void {
    const { context, camera } = this;
    const size = camera.cell * spot.form.span;
    const height = size * (isFlag ? 0.44 : 0.84);
    const left = camera.x + spot.x * camera.cell - 0.42 * size;
    const top = camera.y + spot.y * camera.cell + 0.42 * size - height;
    context.fillStyle = `hsl(${180 + 170 * (percent / 100) ** 0.8} 72% ${26 + percent / 7}% / 92%)`;
    if (isFlag) {
      context.beginPath();
      context.roundRect(left, top, size * 0.84, height, size * 0.18);
    } else traceRounded({ context, camera }, spot, 0.08, 0.18);
    context.fill();
    context.fillStyle = '#fff';
    if (camera.cell < SMALLEST_LETTERED_CELL) {
      // A bar as long as the chance, so that nothing rests on colour.
      context.fillRect(left, top + height - size * 0.2, (size * 0.84 * percent) / 100, size * 0.2);
      return;
    }
    const hasSign = size >= SMALLEST_WITH_SIGN * camera.ratio;
    const font = Math.round(hasSign ? size * 0.35 : Math.min(size * 0.62, height));
    context.font = `800 ${font}px Nunito`;
    context.fillText(
      hasSign ? `${percent}%` : `${percent}`,
      left + size * 0.42,
      top + height / 2 + font * 0.36,
      size * 0.78,
    );
  }
}
