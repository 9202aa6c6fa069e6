// A mirror of the game that Rust owns.

import { batch, computed, signal } from '@preact/signals';
import type {
  Cell,
  GameId,
  Grade,
  OfGame,
  Phase,
  Progress,
  Snapshot,
  Update,
  Variant,
} from '../backend/types';
import { Tiles } from '../board/tiles';
import { afterPaint } from './after-paint';

export interface Game extends Variant {
  id: GameId;
  start: Cell | null;
  tiles: Tiles;
}

export const game = signal<Game>({
  id: -1,
  level: { width: 0, height: 0, mines: 0 },
  mode: 'classic',
  grade: null,
  start: null,
  tiles: new Tiles(0, 0),
});
export const phase = signal<Phase>('ready');
/** What a finished no-guess board needed. */
export const finalGrade = signal<Grade | null>(null);
/** The first click for which no no-guess board could be made. */
export const refusedStart = signal<Cell | null>(null);
export const elapsedMs = signal(0);
export const minesLeft = signal(0);
export const unopened = signal(0);

export const isOver = computed(() => phase.value === 'won' || phase.value === 'lost');
export const isDealt = computed(() => {
  const { start, level } = game.value;
  return start !== null || isOver.value || unopened.value < level.width * level.height;
});

/** `before` holds the tiles as they were, for the area of the update's patch. */
type UpdateListener = (update: Update, before: Tiles | undefined) => void;
const updateListeners = new Set<UpdateListener>();

export function onUpdate(listener: UpdateListener): () => void {
  updateListeners.add(listener);
  return () => updateListeners.delete(listener);
}

export function receiveGame({ game: id, data }: OfGame<Snapshot>): void {
  const { variant, start, patch } = data;
  const tiles = new Tiles(variant.level.width, variant.level.height);
  tiles.apply(patch);
  batch(() => {
    game.value = { ...variant, id, start, tiles };
    refusedStart.value = data.refused;
    showProgress(data.progress);
    showCounters();
  });
}

export function receiveUpdate({ game: id, data }: OfGame<Update>): void {
  if (id !== game.value.id) return;
  const before = data.patch ? game.value.tiles.apply(data.patch) : undefined;
  batch(() => showProgress(data.progress));
  afterPaint(showCounters);
  if (data.happening === 'refused') refusedStart.value = data.origin;
  for (const listener of updateListeners) listener(data, before);
}

export function receiveTick({ game: id, data }: OfGame<number>): void {
  // A tick can cross with the update that stopped the clock.
  if (id === game.value.id && phase.value === 'playing') elapsedMs.value = data;
}

let latest: Progress | undefined;

function showProgress(progress: Progress): void {
  // A queued click carries the time at which it was made, which a tick may have passed.
  const keepsRunning = phase.value === 'playing' && progress.phase === 'playing';
  elapsedMs.value = Math.max(progress.elapsedMs, keepsRunning ? elapsedMs.value : 0);
  phase.value = progress.phase;
  finalGrade.value = progress.grade;
  latest = progress;
}

function showCounters(): void {
  minesLeft.value = latest?.minesLeft ?? 0;
  unopened.value = latest?.unopened ?? 0;
}
