// What buttons and keys ask for.

import { commands } from '../backend';
import type { Level, Order } from '../backend/types';
import { closeDialog, openDialog } from './dialogs';
import { elapsedMs, game, isOver, phase } from './game';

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

export function newGame(): void {
  startGame({ level: game.value.level });
}

export function chooseLevel(level: Level): void {
  discardGame(() => {
    commands.newGame({ level });
    commands.changeSettings({ board: level });
  });
}

export function retry(): void {
  discardGame(() => commands.retry(game.value.id));
}

export function togglePause(): void {
  commands.setPaused(game.value.id, phase.value !== 'paused');
}
