// Plans the animations. They only dress up tiles that have already changed. Those that cross the
// whole board travel as a narrow band, so that no frame has to draw all of it.

import type { Cell } from '../backend/generated/types';
import { clamp } from './rect';
import * as tiles from './tiles';

export const SLIDE_MS = 180;
const RIPPLE_MS = 200;
const RIPPLE_STEP_MS = 24;
/** The clicked tile starts this far into its slide, so that it has moved by the next frame. */
const HEAD_START_MS = 60;
export const BURST_MS = 800;
const BURST_TILES = 2.8;
const SMALL_BURST_MS = 380;
const DARKENING_AFTER_MS = 200;
/** How long a loss or a win takes to cross the board. */
const SWEEP_MS = 1000;
const SWEEP_STEP_MS = 70;
const GLEAM_MS = 220;
const HOP_MS = 520;

/**
 * A top that slides off a cell, slides over it, or fades into dark water. Until `ends`, the cell
 * shows `cover` and `under` instead of its tile.
 */
export interface Slide {
  cell: Cell;
  kind: 'opens' | 'closes' | 'sinks';
  cover: tiles.Tile;
  under: tiles.Tile;
  begins: number;
  ends: number;
}

/** The struck mine's blast spills over its neighbours. The others stay inside their cells. */
export interface Flourish {
  cell: Cell;
  kind: 'blast' | 'burst' | 'gleam' | 'hop';
  begins: number;
  ends: number;
}

export interface Plan {
  slides: Slide[];
  flourishes: Flourish[];
}

export interface TileChange {
  cell: Cell;
  from: tiles.Tile;
  to: tiles.Tile;
}

/** How far a cell is from where the animation begins. */
type Distance = (cell: Cell) => number;

/** jQuery's default easing. */
function swing(progress: number): number {
  return 0.5 - Math.cos(clamp(progress, 0, 1) * Math.PI) / 2;
}

/** How much of the cell its top still hides, from 0 to 1. */
export function coverage({ begins, kind }: Slide, now: number): number {
  const moved = swing((now - begins) / SLIDE_MS);
  return kind === 'closes' ? moved : 1 - moved;
}

export function progressOf({ begins, ends }: Flourish, now: number): number {
  return clamp((now - begins) / (ends - begins), 0, 1);
}

/** A burst's width in tiles and its opacity. */
export function burstShape(burst: Flourish, now: number): { width: number; alpha: number } {
  const progress = progressOf(burst, now);
  const widest = burst.kind === 'blast' ? BURST_TILES : 1;
  return { width: widest * (1 - (1 - progress) ** 3), alpha: 1 - swing(progress * 2 - 1) };
}

/** Delays that grow with distance, squeezed to fit in `wholeMs`. */
function ripple(changes: TileChange[], distance: Distance, stepMs: number, wholeMs: number) {
  const farthest = changes.reduce((most, { cell }) => Math.max(most, distance(cell)), 1);
  const step = Math.min(stepMs, wholeMs / farthest);
  return (cell: Cell) => distance(cell) * step;
}

function slide({ cell, from, to }: TileChange, begins: number): Slide {
  const ends = begins + SLIDE_MS;
  if (tiles.isCovered(to)) return { cell, kind: 'closes', cover: to, under: from, begins, ends };
  return { cell, kind: tiles.isWet(to) ? 'sinks' : 'opens', cover: from, under: to, begins, ends };
}

/** Tops slide up off opened cells and down over newly covered ones. */
export function planSlides(changes: TileChange[], distance: Distance, now: number): Plan {
  const moving = changes.filter(({ from, to }) => tiles.isCovered(from) !== tiles.isCovered(to));
  const delay = ripple(moving, distance, RIPPLE_STEP_MS, RIPPLE_MS);
  const slides = moving.map((change) => slide(change, now - HEAD_START_MS + delay(change.cell)));
  return { slides, flourishes: [] };
}

/** The struck mine bursts; then the water darkens and every other mine goes off. */
export function planLoss(changes: TileChange[], distance: Distance, now: number): Plan {
  const delay = ripple(changes, distance, SWEEP_STEP_MS, SWEEP_MS);
  const plan: Plan = { slides: [], flourishes: [] };
  for (const change of changes.filter(({ from, to }) => from !== to)) {
    const { cell, to } = change;
    const isStruck = to === tiles.STRUCK;
    const sinking = slide(change, now + (isStruck ? -SLIDE_MS : DARKENING_AFTER_MS + delay(cell)));
    if (isStruck || to === tiles.SUNK || to === tiles.SUNK_FLAGGED) {
      const begins = isStruck ? now : now + BURST_MS + delay(cell);
      const ends = begins + (isStruck ? BURST_MS : SMALL_BURST_MS);
      // The mine becomes a wreck while the burst hides it.
      sinking.under = isStruck ? tiles.LIVE_STRUCK : tiles.LIVE_MINE;
      sinking.ends = (begins + ends) / 2;
      plan.flourishes.push({ cell, kind: isStruck ? 'blast' : 'burst', begins, ends });
    }
    plan.slides.push(sinking);
  }
  return plan;
}

/** Sunlight crosses `all` the cells in sight, and each buoy hops as it passes. */
export function planWin(all: TileChange[], distance: Distance, now: number): Plan {
  const delay = ripple(all, distance, SWEEP_STEP_MS, SWEEP_MS);
  const flourishes = all.map(({ cell, to }): Flourish => {
    const begins = now + delay(cell);
    return to === tiles.FLAG
      ? { cell, kind: 'hop', begins, ends: begins + HOP_MS }
      : { cell, kind: 'gleam', begins, ends: begins + GLEAM_MS };
  });
  return { ...planSlides(all, distance, now), flourishes };
}
