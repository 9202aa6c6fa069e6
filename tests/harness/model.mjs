import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const SEEDS = new URL('../fixtures/seeds.json', import.meta.url);

/**
 * What a seeded game should look like, worked out from its pinned layout with none of the game's
 * code. Cells are `{ x, y, mine, open, flagged }`.
 */
export class Model {
  /** `board` is written as on the command line: `9x9/10`. `known` is its layout, if not pinned. */
  constructor(board, known = pinned(board)) {
    this.args = ['--board', board, '--seed', known.seed, '--start', `${known.x},${known.y}`];
    this.width = known.rows[0].length;
    this.cells = known.rows.flatMap((row, y) =>
      [...row].map((symbol, x) => ({ x, y, mine: symbol === '*', open: false, flagged: false })),
    );
    this.start = this.cells[known.y * this.width + known.x];
    this.open(this.start);
  }

  neighbours(cell) {
    return this.cells.filter(
      (other) => Math.max(Math.abs(other.x - cell.x), Math.abs(other.y - cell.y)) === 1,
    );
  }

  minesAround(cell) {
    return this.neighbours(cell).filter((other) => other.mine);
  }

  open(cell) {
    if (cell.open || cell.flagged || cell.mine) return;
    cell.open = true;
    if (this.minesAround(cell).length === 0) this.openAround(cell);
  }

  openAround(cell) {
    for (const other of this.neighbours(cell)) this.open(other);
  }

  coverAll() {
    for (const cell of this.cells) Object.assign(cell, { open: false, flagged: false });
  }

  counters() {
    const count = (matches) => this.cells.filter(matches).length;
    return {
      minesLeft: count((cell) => cell.mine) - count((cell) => cell.flagged),
      unopened: count((cell) => !cell.open),
    };
  }

  unflaggedMines() {
    return this.cells.filter((cell) => cell.mine && !cell.flagged);
  }

  coveredSafeCells() {
    return this.cells.filter(isCoveredAndSafe);
  }

  /** Covered cells that each open only themselves. */
  coveredClues() {
    return this.coveredSafeCells().filter((cell) => this.minesAround(cell).length > 0);
  }

  /** An open clue whose chord opens something once its `mines` are flagged. */
  chordSpot() {
    for (const clue of this.cells.filter((cell) => cell.open)) {
      const safe = this.neighbours(clue).filter(isCoveredAndSafe);
      if (safe.length > 0) return { clue, mines: this.minesAround(clue), safe };
    }
    assert.fail('this position has no place for a chord');
  }

  /** Plays to the end, and returns the cells that it clicked, in order. */
  playToWin() {
    const clicked = [];
    for (const cell of this.cells) {
      if (!isCoveredAndSafe(cell)) continue;
      clicked.push(cell);
      this.open(cell);
    }
    return clicked;
  }
}

function isCoveredAndSafe(cell) {
  return !cell.mine && !cell.open && !cell.flagged;
}

function pinned(board) {
  const known = JSON.parse(readFileSync(SEEDS, 'utf8')).find((entry) => entry.board === board);
  assert.ok(known, `no layout is pinned for ${board}`);
  return known;
}
