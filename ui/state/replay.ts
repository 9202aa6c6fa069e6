// Plays the updates that Rust has worked out for a replay. It knows no rules.

import { computed, signal } from '@preact/signals';
import { type At, commands } from '../backend';
import type { Moment, Progress, Timeline } from '../backend/types';
import type { Tiles } from '../board/tiles';
import { dialog } from './dialogs';
import { counters, elapsedMs, game, showJump, showUpdate } from './game';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export const timeline = signal<Timeline>();
export const isRunning = signal(false);
export const speed = signal(1);
export const showsPath = signal(false);
export const clockMs = signal(0);
/** How many of the timeline's moments are on the board. */
const shown = signal(0);

/** The moment on the board, whatever is on it. */
export const here = computed((): At => {
  const next = timeline.value && (timeline.value.moments[shown.value]?.index ?? 2 ** 31);
  return { game: game.value.id, index: next };
});

let opening: Progress | undefined;
/** What each shown moment replaced. */
let replaced: (Tiles | undefined)[] = [];
let frame = 0;

const moments = () => timeline.value?.moments ?? [];
const timeOf = (moment: Moment | undefined) => moment?.update.progress.elapsedMs ?? 0;
const isMove = ({ update }: Moment) => update.patch !== null;

function countAt(ms: number): number {
  return moments().findLastIndex((moment) => timeOf(moment) <= ms) + 1;
}

function setClock(ms: number): void {
  clockMs.value = ms;
  elapsedMs.value = ms;
}

/** Puts the first `count` moments on the board at once. */
export function jumpTo(count: number, ms = timeOf(moments()[count - 1])): void {
  const { tiles } = game.value;
  for (const before of replaced.splice(count).reverse()) if (before) tiles.exchange(before);
  for (const { update } of moments().slice(replaced.length, count)) {
    replaced.push(update.patch ? tiles.apply(update.patch) : undefined);
  }
  shown.value = count;
  const progress = moments()[count - 1]?.update.progress ?? opening;
  if (progress) showJump(progress);
  setClock(ms);
}

export function seek(ms: number): void {
  jumpTo(countAt(ms), ms);
}

export function stepForward(): void {
  pause();
  const next = moments().findIndex((moment, at) => at >= shown.value && isMove(moment));
  if (next >= 0) jumpTo(next + 1);
}

export function stepBack(): void {
  if (!timeline.value) return;
  pause();
  const last = moments().slice(0, shown.value).findLastIndex(isMove);
  jumpTo(moments().slice(0, Math.max(last, 0)).findLastIndex(isMove) + 1);
}

export function pause(): void {
  cancelAnimationFrame(frame);
  isRunning.value = false;
}

export function toggleReplay(): void {
  if (isRunning.value || !timeline.value) {
    pause();
    return;
  }
  const { durationMs } = timeline.value;
  if (shown.value === moments().length && clockMs.value >= durationMs) jumpTo(0);
  isRunning.value = true;
  let last = performance.now();
  const advance = () => {
    const now = performance.now();
    const ms = Math.min(durationMs, clockMs.value + (now - last) * speed.value);
    last = now;
    for (const { update } of moments().slice(shown.value, countAt(ms)))
      replaced.push(showUpdate(update));
    shown.value = replaced.length;
    setClock(ms);
    if (ms < durationMs) frame = requestAnimationFrame(advance);
    else pause();
  };
  advance();
}

game.subscribe(async ({ id, role }) => {
  pause();
  timeline.value = undefined;
  replaced = [];
  shown.value = 0;
  clockMs.value = 0;
  if (role.kind !== 'replay') return;
  const answer = await commands.timeline(id);
  if (id !== game.value.id || !answer) return;
  opening = counters.value;
  timeline.value = answer;
  if (!dialog.value) toggleReplay();
});

dialog.subscribe((open) => open && pause());
