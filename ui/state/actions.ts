// What buttons and keys ask for.

import { signal } from '@preact/signals';
import { commands } from '../backend';
import type { Cell, Grade, Kind, Order, Variant } from '../backend/types';
import { closeDialog, openDialog } from './dialogs';
import { elapsedMs, game, isDaily, isDealt, isOver, isPlay, onUpdate, phase } from './game';
import { toggleReplay } from './replay';
import { settings } from './settings';

const WORTH_KEEPING_MS = 2 * 60 * 1000;

/** Whether a plain click or tap flags, and the other kind opens. */
export const isSwapped = signal(false);
export const hasBeenTouched = signal(false);

export function toggleSwap(): void {
  isSwapped.value = !isSwapped.value;
}

function discardGame(replace: () => void): void {
  const proceed = () => {
    replace();
    closeDialog();
  };
  if (isPlay.value && !isOver.value && elapsedMs.value >= WORTH_KEEPING_MS)
    openDialog({ kind: 'discard', proceed });
  else proceed();
}

function startGame(order: Order): void {
  discardGame(() => commands.newGame(order));
}

/** The game in hand, or the last one chosen, with the grade now in the settings. */
function nextVariant(): Variant {
  const saved = (!isPlay.value || isDaily.value) && settings.value;
  const { level, mode, challenge } = saved
    ? { level: saved.board, mode: saved.mode, challenge: null }
    : game.value;
  return {
    level,
    mode,
    challenge,
    grade: mode === 'noGuess' ? (settings.value?.grade ?? null) : null,
  };
}

/** Starts a game on the same board against a limit, or without one. */
export function limitTime(seconds: number | undefined): void {
  startGame({
    variant: { ...nextVariant(), challenge: seconds ? { kind: 'countdown', seconds } : null },
  });
}

export function currentKind(): Kind {
  return { variant: nextVariant() };
}

export function newGame(): void {
  startGame({ variant: nextVariant() });
}

/** Starts a different kind of game, and remembers it for the next launch. */
export function choose(change: Partial<Variant>, start?: Cell): void {
  const variant = {
    ...nextVariant(),
    grade: settings.value?.grade ?? null,
    ...(!start && { challenge: null }),
    ...change,
  };
  discardGame(() => {
    commands.newGame({ variant, start });
    commands.changeSettings({ board: variant.level, mode: variant.mode, grade: variant.grade });
  });
}

/** A game that has begun keeps its grade. */
export function chooseGrade(grade: Grade | null): void {
  commands.changeSettings({ grade });
  if (isPlay.value && !isDealt.value) commands.newGame({ variant: { ...nextVariant(), grade } });
}

export function retry(): void {
  discardGame(() => commands.retry(game.value.id));
}

export function togglePause(): void {
  if (isPlay.value) commands.setPaused(game.value.id, phase.value !== 'paused');
  else toggleReplay();
}

onUpdate(({ happening }) => {
  if (happening === 'explosion' && isPlay.value && !isDaily.value && settings.value?.instantRestart)
    newGame();
});
