/** Larger pictures are slow to hand over, and show no more. */
const LONGEST_SIDE = 2400;

/** Copies the part of the board that is in view, without the empty canvas around it. */
export function drawBoardOn(picture: HTMLCanvasElement): void {
  const board = document.querySelector<HTMLCanvasElement>('canvas#board');
  const context = picture.getContext('2d');
  if (!board || !context) return;
  const whole = board.getBoundingClientRect();
  const frame = document.getElementById('board-frame')?.getBoundingClientRect() ?? whole;
  const density = board.width / whole.width;
  const [left, top] = [Math.max(frame.left, whole.left), Math.max(frame.top, whole.top)];
  const [x, y, width, height] = [
    Math.round(density * (left - whole.left)),
    Math.round(density * (top - whole.top)),
    Math.round(density * (Math.min(frame.right, whole.right) - left)),
    Math.round(density * (Math.min(frame.bottom, whole.bottom) - top)),
  ];
  if (!(width > 0 && height > 0)) return;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  [picture.width, picture.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  context.fillStyle = getComputedStyle(picture).getPropertyValue('--deep');
  context.fillRect(0, 0, picture.width, picture.height);
  context.drawImage(board, x, y, width, height, 0, 0, picture.width, picture.height);
}

export function pngOf(picture: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    picture.toBlob((png) => (png ? resolve(png) : reject(new Error('the picture is empty')))),
  );
}
