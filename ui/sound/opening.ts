// The sound of an opening: one drop for a cell, a rising run for more, and a wave under a wide one.

import type { Clip } from './speaker';

export interface Note {
  clip: Clip;
  delayMs: number;
  /** Above 1 it is quicker and higher. */
  rate: number;
  loudness: number;
}

/** A pentatonic scale, so that runs which overlap still agree. */
const RATES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];
const DROP_GAP_MS = 48;
const FEWEST_CELLS_FOR_A_WAVE = 10;

export function notesOfOpening(cells: number): Note[] {
  const size = Math.min(RATES.length, 1 + Math.floor(Math.log2(Math.max(1, cells)) / 1.3));
  const notes = RATES.slice(0, size).map(
    (rate, at): Note => ({
      clip: 'open',
      delayMs: at * DROP_GAP_MS,
      rate,
      loudness: 1 - at * 0.05,
    }),
  );
  const wave: Note = { clip: 'wave', delayMs: 0, rate: 1.6 - size / 8, loudness: 0.4 + size / 10 };
  return cells >= FEWEST_CELLS_FOR_A_WAVE ? [...notes, wave] : notes;
}
