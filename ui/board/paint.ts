// Draws single cells and bursts.

import type { Cell } from '../backend/generated/types';
import type { Camera } from './camera';
import { burstShape, coverage } from './motion';
import type { Scene } from './scene';
import type { Sprites, Touch } from './sprites';
import { COVERED } from './tiles';

export interface Brush {
  context: CanvasRenderingContext2D;
  camera: Camera;
  sprites: Sprites;
}

function touchOf(scene: Scene, index: number): Touch {
  if (scene.pressed.has(index)) return 'top-pressed';
  return scene.hovered === index ? 'top-hover' : 'top';
}

export function paintCell(brush: Brush, scene: Scene, cell: Cell, now: number): void {
  const { context, camera, sprites } = brush;
  const { size } = sprites;
  const x = camera.x + cell.x * size;
  const y = camera.y + cell.y * size;
  const index = scene.tiles.index(cell);
  const slide = scene.slides.get(index);
  if (slide) {
    context.drawImage(sprites.face(slide.under), x, y);
    const height = Math.round(coverage(slide, now) * size);
    const cover = sprites.cover(slide.cover);
    if (height > 0) context.drawImage(cover, 0, size - height, size, height, x, y, size, height);
  } else {
    const tile = scene.tiles.at(cell);
    context.drawImage(sprites.face(tile, touchOf(scene, index)), x, y);
    if (index === scene.start && tile === COVERED) {
      context.drawImage(sprites.picture(['start']), x, y);
    }
  }
  if (cell.x === scene.cursor?.x && cell.y === scene.cursor.y) paintCursor(context, x, y, size);
}

/** Amber edged with navy, so that it shows on every tile of either theme. */
function paintCursor(context: CanvasRenderingContext2D, x: number, y: number, size: number): void {
  const inset = size * 0.09;
  context.beginPath();
  context.roundRect(x + inset, y + inset, size - 2 * inset, size - 2 * inset, size * 0.12);
  context.strokeStyle = '#0b2540';
  context.lineWidth = size * 0.14;
  context.stroke();
  context.strokeStyle = '#ffc53d';
  context.lineWidth = size * 0.08;
  context.stroke();
}

export function paintBursts({ context, camera, sprites }: Brush, scene: Scene, now: number): void {
  for (const burst of scene.bursts) {
    const { width, alpha } = burstShape(burst, now);
    const size = width * camera.cell;
    if (size < 1) continue;
    const x = camera.x + (burst.cell.x + 0.5) * camera.cell - size / 2;
    const y = camera.y + (burst.cell.y + 0.5) * camera.cell - size / 2;
    context.globalAlpha = alpha;
    context.drawImage(sprites.picture(['explosion'], 2 * sprites.size), x, y, size, size);
  }
  context.globalAlpha = 1;
}
