// A mirror of the game that Rust owns.

import { batch, computed, signal } from '@preact/signals';
import type {
  Cell,
  GameId,
  Grade,
  OfGame,
  Phase,
  Practice,
  Progress,
  Role,
  Sitting,
  Update,
  Variant,
} from '../backend/types';
import { Tiles } from '../board/tiles';
import { afterPaint } from './after-paint';

export interface Game extends Variant {
  id: GameId;
  role: Role;
  hasParked: boolean;
  start: Cell | null;
  tiles: Tiles;
}

export const game = signal<Game>({
  id: -1,
  role: { kind: 'play' },
  hasParked: false,
  level: { width: 0, height: 0, mines: 0 },
  mode: 'classic',
  grade: null,
  challenge: null,
  start: null,
  tiles: new Tiles(0, 0),
});
export const phase = signal<Phase>('ready');
/** What a finished no-guess board needed. */
export const finalGrade = signal<Grade | null>(null);
export const practice = signal<Practice | null>(null);
/** The first click for which no no-guess board could be made. */
export const refusedStart = signal<Cell | null>(null);
export const elapsedMs = signal(0);
/** Follows a frame behind the board, so that no counter holds up a click's pixels. */
export const counters = signal<Progress>();
/** Goes up whenever tiles change, which makes answers about the old ones stale. */
export const revision = signal(0);

export const minesLeft = computed(() => counters.value?.minesLeft ?? 0);
export const unopened = computed(() => counters.value?.unopened ?? 0);
export const isPlay = computed(() => game.value.role.kind === 'play');
export const isDaily = computed(() => game.value.challenge?.kind === 'daily');
export const limitSeconds = computed(() => {
  const { challenge } = game.value;
  return isPlay.value && challenge?.kind === 'countdown' ? challenge.seconds : undefined;
});
export const isOver = computed(() => phase.value === 'won' || phase.value === 'lost');
export const isDealt = computed(() => {
  const { start, level } = game.value;
  return start !== null || isOver.value || unopened.value < level.width * level.height;
});

/** `before` holds the tiles as they were, for the area of the update's patch. */
type UpdateListener = (update: Update, before: Tiles | undefined) => void;
const updateListeners = new Set<UpdateListener>();
const jumpListeners = new Set<() => void>();

export function onUpdate(listener: UpdateListener): () => void {
  updateListeners.add(listener);
  return () => updateListeners.delete(listener);
}

/** Tiles have changed anywhere, with nothing to animate. */
export function onJump(listener: () => void): () => void {
  jumpListeners.add(listener);
  return () => jumpListeners.delete(listener);
}

export function receiveGame({ game: id, data }: OfGame<Sitting>): void {
  const { role, hasParked, snapshot } = data;
  const { variant, start, patch } = snapshot;
  const tiles = new Tiles(variant.level.width, variant.level.height);
  tiles.apply(patch);
  batch(() => {
    game.value = { ...variant, id, role, hasParked, start, tiles };
    refusedStart.value = snapshot.refused;
    showProgress(snapshot.progress, 0);
    showCounters();
    revision.value++;
  });
}

export function receiveUpdate({ game: id, data }: OfGame<Update>): void {
  if (id === game.value.id) showUpdate(data);
}

/** Returns the tiles that it replaced. */
export function showUpdate(update: Update): Tiles | undefined {
  const before = update.patch ? game.value.tiles.apply(update.patch) : undefined;
  // A queued click carries the time at which it was made, which a tick may have passed.
  const keepsRunning = phase.value === 'playing' && update.progress.phase === 'playing';
  batch(() => {
    showProgress(update.progress, keepsRunning ? elapsedMs.value : 0);
    if (before) revision.value++;
  });
  afterPaint(showCounters);
  if (update.happening === 'refused' && isPlay.value && !isDaily.value)
    refusedStart.value = update.origin;
  for (const listener of updateListeners) listener(update, before);
  return before;
}

/** For when the tiles have been changed in place. */
export function showJump(progress?: Progress): void {
  batch(() => {
    if (progress) showProgress(progress, 0);
    showCounters();
    revision.value++;
  });
  for (const listener of jumpListeners) listener();
}

export function receiveTick({ game: id, data }: OfGame<number>): void {
  // A tick can cross with the update that stopped the clock.
  if (id === game.value.id && phase.value === 'playing') elapsedMs.value = data;
}

let latest: Progress | undefined;

function showProgress(progress: Progress, leastMs: number): void {
  elapsedMs.value = Math.max(progress.elapsedMs, leastMs);
  phase.value = progress.phase;
  finalGrade.value = progress.grade;
  practice.value = progress.practice;
  latest = progress;
}

function showCounters(): void {
  counters.value = latest;
}
