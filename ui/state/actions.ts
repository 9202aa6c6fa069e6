// What buttons and keys ask for.

import { commands } from '../backend';
import type { Cell, Grade, Order, Variant } from '../backend/types';
import { closeDialog, openDialog } from './dialogs';
import { elapsedMs, game, isDealt, isOver, phase } from './game';
import { settings } from './settings';

const WORTH_KEEPING_MS = 2 * 60 * 1000;

function discardGame(replace: () => void): void {
  const proceed = () => {
    replace();
    closeDialog();
  };
  if (!isOver.value && elapsedMs.value >= WORTH_KEEPING_MS)
    openDialog({ kind: 'discard', proceed });
  else proceed();
}

export function startGame(order: Order): void {
  discardGame(() => commands.newGame(order));
}

/** The game in hand, but with the grade now in the settings. */
function nextVariant(): Variant {
  const { level, mode } = game.value;
  return { level, mode, grade: settings.value?.grade ?? null };
}

export function newGame(): void {
  startGame({ variant: nextVariant() });
}

/** Starts a different kind of game, and remembers it for the next launch. */
export function choose(change: Partial<Variant>, start?: Cell): void {
  const variant = { ...nextVariant(), ...change };
  discardGame(() => {
    commands.newGame({ variant, start });
    commands.changeSettings({ board: variant.level, mode: variant.mode, grade: variant.grade });
  });
}

/** A game that has begun keeps its grade. */
export function chooseGrade(grade: Grade | null): void {
  commands.changeSettings({ grade });
  if (!isDealt.value) commands.newGame({ variant: { ...nextVariant(), grade } });
}

export function retry(): void {
  discardGame(() => commands.retry(game.value.id));
}

export function togglePause(): void {
  commands.setPaused(game.value.id, phase.value !== 'paused');
}
