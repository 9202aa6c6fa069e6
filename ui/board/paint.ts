// Draws single cells, layer by layer, and bursts.

import type { Brush } from './brush';
import { paintCounted } from './counted';
import type { Spot } from './geometry';
import { lay, spritesFor } from './lay';
import { burstShape, coverage, type Flourish, progressOf, type Slide } from './motion';
import { type Scene, shownTile } from './scene';
import type { Touch } from './sprites';
import {
  COVERED,
  countAround,
  FLAG,
  isCovered,
  LIVE_STRUCK,
  numberOf,
  STRUCK,
  type Tile,
} from './tiles';
import { roomIn, trace, traceRounded } from './trace';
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

export function paintCell(brush: Brush, spot: Spot): void {
  const { surface, scene, now } = brush;
  const { cell, index } = spot;
  const tile = shownTile(scene, index, now);
  const slide = scene.slides.get(index);
  const flourish = scene.flourishes.get(index);
  const touch = touchOf(scene, index);

  surface.paintGround?.(brush, spot, tile);
  paintGlow(brush, spot);
  if (touch !== 'top' && isCovered(tile)) surface.paintTouch(brush, spot, touch);
  if (scene.counted.has(index)) paintCounted(brush, spot, tile);
  if (flourish?.kind === 'gleam') paintGleam(brush, spot, flourish);
  if (slide && now >= slide.begins) paintSlide(brush, spot, slide);
  else if (tile === FLAG && brush.style.isWon) paintWinningFlag(brush, spot, flourish);
  else paintContent(brush, spot, tile);
  if (index === scene.start && tile === COVERED) {
    lay(brush, spot, spritesFor(brush, spot).picture(['start']));
  }
  if (flourish?.kind === 'burst') paintBurst(brush, spot, flourish);
  if (cell.x === scene.cursor?.x && cell.y === scene.cursor.y) paintCursor(brush, spot);
  surface.trim?.(brush, spot);
}

function paintContent(brush: Brush, spot: Spot, tile: Tile, alpha = 1): void {
  const { surface, scene, style } = brush;
  const clue = numberOf(tile);
  let isDim = false;
  if (clue && (style.dimsFinished || style.warnsOverflagged) && !style.isWon) {
    const { flags, covered } = countAround(scene.tiles, spot.cell);
    if (style.warnsOverflagged && flags > clue) surface.paintWarning(brush, spot);
    isDim = style.dimsFinished && flags === clue && covered === 0;
  }
  if (tile === STRUCK || tile === LIVE_STRUCK) surface.paintFatal?.(brush, spot);
  const strength = isDim ? FINISHED_ALPHA : clarityOf(brush, spot, tile);
  lay(brush, spot, spritesFor(brush, spot).content(tile), alpha * strength);
}

/** What lies under the top fades in above it, so that the top's edge never cuts a digit. */
function paintSlide(brush: Brush, spot: Spot, slide: Slide): void {
  const covered = coverage(slide, brush.now);
  brush.surface.paintTop(brush, spot, slide, covered);
  paintContent(brush, spot, slide.under, Math.min(1, 1.5 * (1 - covered)));
}

function paintGleam(brush: Brush, spot: Spot, gleam: Flourish): void {
  const { context, now } = brush;
  if (now <= gleam.begins) return;
  context.globalAlpha = GLEAM_ALPHA * Math.sin(progressOf(gleam, now) * Math.PI);
  context.fillStyle = SUNLIGHT;
  trace(brush, spot, spot.form.outline);
  context.fill();
  context.globalAlpha = 1;
}

function paintWinningFlag(brush: Brush, spot: Spot, hop: Flourish | undefined): void {
  const sprites = spritesFor(brush, spot);
  const progress = hop ? progressOf(hop, brush.now) : 1;
  const height = Math.sin(progress * Math.PI);
  const flag = sprites.picture([progress > 0 && brush.palette.sea ? 'flag-won' : 'flag']);
  lay(brush, spot, flag, 1, Math.round(height * HOP * sprites.size));
  if (progress < 1) lay(brush, spot, sprites.picture(['sparkle']), height);
}

/** Amber edged with navy, so that it shows on every tile of either theme. */
function paintCursor(brush: Brush, spot: Spot): void {
  const { context, camera } = brush;
  const size = camera.cell * roomIn(spot);
  traceRounded(brush, spot, 0.09, 0.12);
  context.strokeStyle = '#0b2540';
  context.lineWidth = size * 0.14;
  context.stroke();
  context.strokeStyle = '#ffc53d';
  context.lineWidth = size * 0.08;
  context.stroke();
}

export function paintBurst(brush: Brush, spot: Spot, burst: Flourish): void {
  const { context, camera, now } = brush;
  const isBlast = burst.kind === 'blast';
  const { width, alpha } = burstShape(burst, now);
  const sprites = isBlast ? brush.sprites : spritesFor(brush, spot);
  const size = width * sprites.size;
  if (size < 1) return;
  const x = camera.x + spot.x * camera.cell - size / 2;
  const y = camera.y + spot.y * camera.cell - size / 2;
  const detail = isBlast ? 2 : 1;
  context.globalAlpha = alpha;
  context.drawImage(sprites.picture(['explosion'], detail * sprites.size), x, y, size, size);
  context.globalAlpha = 1;
}
