import type { Brush } from './brush';
import type { Spot } from './geometry';
import type { Sprites } from './sprites';

/** The sprites that fit a cell. */
export function spritesFor({ sprites, scene }: Brush, { form }: Spot): Sprites {
  return scene.geometry.isGrid ? sprites : sprites.scaled(form.span);
}

/** Lays a picture on a cell, `lift` pixels up. What that takes out of its square is cut off. */
export function lay(brush: Brush, spot: Spot, picture?: HTMLCanvasElement, alpha = 1, lift = 0) {
  const { context, camera } = brush;
  if (!picture || alpha <= 0) return;
  const size = picture.width;
  if (lift >= size) return;
  const x = Math.round(camera.x + spot.x * camera.cell - size / 2);
  const y = Math.round(camera.y + spot.y * camera.cell - size / 2);
  context.globalAlpha = alpha;
  context.drawImage(picture, 0, lift, size, size - lift, x, y, size, size - lift);
  context.globalAlpha = 1;
}
