// Draws single cells, layer by layer, and bursts.

import type { Cell } from '../backend/generated/types';
import type { Brush } from './brush';
import { paintGround, paintWater, trimRim } from './ground';
import { burstShape, coverage, type Flourish, progressOf, type Slide } from './motion';
import { type Scene, shownTile } from './scene';
import type { Touch } from './sprites';
import { COVERED, countAround, FLAG, isCovered, numberOf, type Tile } from './tiles';
import { clarityOf, paintGlow } from './wreckage';

const FINISHED_ALPHA = 0.5;
const SUNLIGHT = '#ffd75e';
const GLEAM_ALPHA = 0.55;
/** In cells. The buoy has this much room above it. */
const HOP = 0.11;

function touchOf(scene: Scene, index: number): Touch {
  if (scene.pressed.has(index)) return 'top-pressed';
  return scene.hovered === index ? 'top-hover' : 'top';
}

export function paintCell(brush: Brush, cell: Cell): void {
  const { context, camera, sprites, scene, now } = brush;
  const index = scene.tiles.index(cell);
  const tile = shownTile(scene, index, now);
  const slide = scene.slides.get(index);
  const flourish = scene.flourishes.get(index);
  const touch = touchOf(scene, index);

  paintGround(brush, cell, tile);
  paintGlow(brush, cell);
  if (touch !== 'top' && isCovered(tile)) lay(brush, cell, sprites.touched(touch));
  if (flourish?.kind === 'gleam') paintGleam(brush, flourish);
  if (slide && now >= slide.begins) paintSlide(brush, slide);
  else if (tile === FLAG && brush.style.isWon) paintWinningFlag(brush, cell, flourish);
  else paintContent(brush, cell, tile);
  if (index === scene.start && tile === COVERED) lay(brush, cell, sprites.picture(['start']));
  if (flourish?.kind === 'burst') paintBurst(brush, flourish);
  if (cell.x === scene.cursor?.x && cell.y === scene.cursor.y) {
    const { size } = sprites;
    paintCursor(context, camera.x + cell.x * size, camera.y + cell.y * size, size);
  }
  trimRim(brush, cell);
}

/** Lays a picture on a cell, `lift` pixels up. What that takes out of the cell is cut off. */
function lay(brush: Brush, cell: Cell, picture?: HTMLCanvasElement, alpha = 1, lift = 0): void {
  const { context, camera } = brush;
  const { size } = brush.sprites;
  if (!picture || alpha <= 0 || lift >= size) return;
  const [x, y] = [camera.x + cell.x * size, camera.y + cell.y * size];
  context.globalAlpha = alpha;
  context.drawImage(picture, 0, lift, size, size - lift, x, y, size, size - lift);
  context.globalAlpha = 1;
}

function paintContent(brush: Brush, cell: Cell, tile: Tile, alpha = 1): void {
  const { sprites, scene, style } = brush;
  const clue = numberOf(tile);
  let isDim = false;
  if (clue && (style.dimsFinished || style.warnsOverflagged) && !style.isWon) {
    const { flags, covered } = countAround(scene.tiles, cell);
    if (style.warnsOverflagged && flags > clue) lay(brush, cell, sprites.picture(['warning']));
    isDim = style.dimsFinished && flags === clue && covered === 0;
  }
  const strength = isDim ? FINISHED_ALPHA : clarityOf(brush, cell, tile);
  lay(brush, cell, sprites.content(tile), alpha * strength);
}

/** What lies under the top fades in above it, so that the top's edge never cuts a digit. */
function paintSlide(brush: Brush, slide: Slide): void {
  const { context, sprites, shore, now } = brush;
  const { cell, cover, under } = slide;
  const covered = coverage(slide, now);
  const height = Math.round(covered * sprites.size);
  if (height > 0 && slide.kind === 'sinks') {
    context.globalAlpha = covered;
    paintGround(brush, cell, cover);
    context.globalAlpha = 1;
    lay(brush, cell, sprites.content(cover), covered);
  } else if (height > 0) {
    const lift = sprites.size - height;
    paintWater(brush, cell, cover, height);
    if (shore) lay(brush, cell, sprites.picture(['surf']), Math.sin(covered * Math.PI), lift);
    lay(brush, cell, sprites.content(cover), 1, lift);
  }
  paintContent(brush, cell, under, Math.min(1, 1.5 * (1 - covered)));
}

function paintGleam({ context, camera, now }: Brush, gleam: Flourish): void {
  const { x, y, cell } = camera;
  if (now <= gleam.begins) return;
  context.globalAlpha = GLEAM_ALPHA * Math.sin(progressOf(gleam, now) * Math.PI);
  context.fillStyle = SUNLIGHT;
  context.fillRect(x + gleam.cell.x * cell, y + gleam.cell.y * cell, cell, cell);
  context.globalAlpha = 1;
}

function paintWinningFlag(brush: Brush, cell: Cell, hop: Flourish | undefined): void {
  const { sprites, now } = brush;
  const progress = hop ? progressOf(hop, now) : 1;
  const height = Math.sin(progress * Math.PI);
  const flag = sprites.picture([progress > 0 && sprites.shore ? 'flag-won' : 'flag']);
  lay(brush, cell, flag, 1, Math.round(height * HOP * sprites.size));
  if (progress < 1) lay(brush, cell, sprites.picture(['sparkle']), height);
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

export function paintBurst({ context, camera, sprites, now }: Brush, burst: Flourish): void {
  const { width, alpha } = burstShape(burst, now);
  const size = width * camera.cell;
  if (size < 1) return;
  const x = camera.x + (burst.cell.x + 0.5) * camera.cell - size / 2;
  const y = camera.y + (burst.cell.y + 0.5) * camera.cell - size / 2;
  const detail = burst.kind === 'blast' ? 2 : 1;
  context.globalAlpha = alpha;
  context.drawImage(sprites.picture(['explosion'], detail * sprites.size), x, y, size, size);
  context.globalAlpha = 1;
}
