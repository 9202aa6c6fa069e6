// Finds a puzzle's clues, and writes their figures.

import type { PuzzleClue, PuzzleView, Rule, ShownClue } from '../backend/generated/types';

/** A cell, or a clue that is on none. */
export type Target = { cell: number; clue?: undefined } | { clue: number; cell?: undefined };

/** What stands before and after a clue's figure. */
const SIGNS: Record<Rule, [string, string]> = {
  exact: ['', ''],
  atLeast: ['≥', ''],
  atMost: ['≤', ''],
  liar: ['', ''],
  together: ['{', '}'],
  apart: ['-', '-'],
};

export const signsOf = ({ rule }: PuzzleClue) => SIGNS[rule ?? 'exact'];

export const figureOf = (clue: PuzzleClue) => signsOf(clue).join(String(clue.count));

/** Each cell that it counts, once. */
export function cellsOf({ clue }: ShownClue): number[] {
  return [...new Set(clue.cells)].filter((cell) => cell !== null);
}

export function clueAt({ clues }: PuzzleView, target: Target): ShownClue | undefined {
  return clues.find(({ id, clue }) =>
    target.cell === undefined ? id === target.clue : clue.on === target.cell,
  );
}

export function targetOf({ id, clue }: ShownClue): Target {
  return clue.on === undefined ? { clue: id } : { cell: clue.on };
}

/** The id of the element that stands for it. */
export function idOf({ cell, clue }: Target): string {
  return cell === undefined ? `puzzle-clue-${clue}` : `puzzle-cell-${cell}`;
}

/** With a line that has no place for its total, since that can be shown the same way. */
export function regionsOf({ clues }: PuzzleView): ShownClue[] {
  return clues.filter(({ kind, clue }) => kind === 'region' || (kind === 'line' && !clue.at));
}

export const totalOf = ({ clues }: PuzzleView) => clues.find(({ kind }) => kind === 'total');

/** A to Z, then A2 and so on. */
export function letterOf(place: number): string {
  return String.fromCharCode(65 + (place % 26)) + (place < 26 ? '' : Math.floor(place / 26) + 1);
}
