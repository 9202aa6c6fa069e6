import { type BoardView, shownView } from '../board/board-view';
import type { Spot } from '../board/geometry';
import { moved, overlap, union } from '../board/rect';

/** Larger pictures are slow to hand over, and show no more. */
const LONGEST_SIDE = 2400;
/** In cells. It settles which copy is taken of a cell whose centre is on the frame. */
const NUDGE = 1e-4;

/** One copy of each cell of a wrapped board that is in view. */
function spotsInFrame({ camera, geometry }: BoardView): Spot[] {
  const box = moved(camera.boxOf(overlap(camera.frame, camera.canvas)), { x: NUDGE, y: NUDGE });
  return geometry
    .spotsIn(box)
    .filter(({ x, y }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom);
}

/** Copies the part of the board that is in view, without the empty canvas around it. */
export function drawBoardOn(picture: HTMLCanvasElement): void {
  const view = shownView.peek();
  const context = picture.getContext('2d');
  if (!view || !context) return;
  const { camera } = view;
  const spots = view.geometry.wraps ? spotsInFrame(view) : [];
  const boxes = spots.map((spot) => moved(spot.form.box, spot));
  const whole = boxes.length > 0 ? camera.pixelsOf(boxes.reduce(union)) : camera.frame;
  const { left, top, right, bottom } = overlap(whole, camera.canvas);
  const [width, height] = [right - left, bottom - top];
  if (!(width > 0 && height > 0)) return;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  [picture.width, picture.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  context.fillStyle = getComputedStyle(picture).getPropertyValue('--deep');
  context.fillRect(0, 0, picture.width, picture.height);
  context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  for (const { x, y, form } of spots) {
    for (const [at, [dx, dy]] of form.outline.entries()) {
      const corner = [
        camera.x + (x + dx) * camera.cell,
        camera.y + (y + dy) * camera.cell,
      ] as const;
      if (at === 0) context.moveTo(...corner);
      else context.lineTo(...corner);
    }
  }
  if (spots.length > 0) context.clip();
  context.drawImage(view.canvas, 0, 0);
}

export function pngOf(picture: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    picture.toBlob((png) => (png ? resolve(png) : reject(new Error('the picture is empty')))),
  );
}
