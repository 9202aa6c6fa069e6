// Plans the animations. They only dress up tiles that have already changed.

import type { Cell } from '../backend/generated/types';
import { clamp } from './rect';
import * as tiles from './tiles';

const SLIDE_MS = 180;
const RIPPLE_MS = 200;
const RIPPLE_STEP_MS = 24;
/** The clicked tile starts this far into its slide, so that it has moved by the next frame. */
const HEAD_START_MS = 60;
export const BURST_MS = 800;
const BURST_TILES = 1.9;

/** A top moving over a cell. Until `ends`, the cell shows `under` instead of its tile. */
export interface Slide {
  cell: Cell;
  cover: tiles.Tile;
  under: tiles.Tile;
  closes: boolean;
  begins: number;
  ends: number;
}

export interface Burst {
  cell: Cell;
  begins: number;
}

export interface Plan {
  slides: Slide[];
  bursts: Burst[];
}

export interface TileChange {
  cell: Cell;
  from: tiles.Tile;
  to: tiles.Tile;
}

/** jQuery's default easing. */
function swing(progress: number): number {
  return 0.5 - Math.cos(clamp(progress, 0, 1) * Math.PI) / 2;
}

/** How much of the cell its top still hides, from 0 to 1. */
export function coverage({ begins, closes }: Slide, now: number): number {
  const moved = swing((now - begins) / SLIDE_MS);
  return closes ? moved : 1 - moved;
}

/** A burst's width in tiles and its opacity. */
export function burstShape({ begins }: Burst, now: number): { width: number; alpha: number } {
  const progress = clamp((now - begins) / BURST_MS, 0, 1);
  return { width: BURST_TILES * (1 - (1 - progress) ** 3), alpha: 1 - swing(progress * 2 - 1) };
}

/** Delays that grow with distance from `origin`, squeezed to fit the ripple's time. */
function ripple(changes: TileChange[], origin: Cell): (cell: Cell) => number {
  const distance = ({ x, y }: Cell) => Math.hypot(x - origin.x, y - origin.y);
  const farthest = changes.reduce((most, { cell }) => Math.max(most, distance(cell)), 1);
  const step = Math.min(RIPPLE_STEP_MS, RIPPLE_MS / farthest);
  return (cell) => distance(cell) * step;
}

function slide({ cell, from, to }: TileChange, begins: number): Slide {
  const closes = tiles.isCovered(to);
  const [cover, under] = closes ? [to, from] : [from, to];
  return { cell, cover, under, closes, begins, ends: begins + SLIDE_MS };
}

/** Tops slide up off opened cells and down over newly covered ones. */
export function planSlides(changes: TileChange[], origin: Cell, now: number): Plan {
  const moving = changes.filter(({ from, to }) => tiles.isCovered(from) !== tiles.isCovered(to));
  const delay = ripple(moving, origin);
  const slides = moving.map((change) => slide(change, now - HEAD_START_MS + delay(change.cell)));
  return { slides, bursts: [] };
}

/** The struck mine bursts; then the board is uncovered and every other mine goes off. */
export function planLoss(changes: TileChange[], origin: Cell, now: number): Plan {
  const delay = ripple(changes, origin);
  const plan: Plan = { slides: [], bursts: [] };
  for (const change of changes) {
    const { cell, to } = change;
    const isStruck = to === tiles.STRUCK;
    const goesOff = isStruck ? now : now + BURST_MS + delay(cell);
    const uncovering = slide(change, goesOff - (isStruck ? SLIDE_MS : 1.5 * SLIDE_MS));
    if (isStruck || to === tiles.SUNK || to === tiles.SUNK_FLAGGED) {
      // The mine becomes a wreck while the burst hides it.
      uncovering.under = isStruck ? tiles.LIVE_STRUCK : tiles.LIVE_MINE;
      uncovering.ends = goesOff + BURST_MS / 2;
      plan.bursts.push({ cell, begins: goesOff });
    }
    plan.slides.push(uncovering);
  }
  return plan;
}
