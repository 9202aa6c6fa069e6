// Words one clue as it stands: what it is called, and what it still needs.

import type { PuzzleClue, PuzzleView, Reading, ShownClue } from '../backend/generated/types';
import { t } from '../text';
import { figureOf } from './clues';

export interface Standing extends Omit<Reading, 'clue'> {
  shown: ShownClue;
  name: string;
  /** Each unknown cell, with how often it counts. */
  open: Map<number, number>;
  /** Some mine counts more than once, so its figures are not numbers of mines. */
  isWeighted: boolean;
  /** What to bear in mind about how it counts. */
  notes: (string | false)[];
}

export function clueOf(id: number, view: PuzzleView): ShownClue {
  const shown = view.clues.find((clue) => clue.id === id);
  if (!shown) throw new Error(`A hint reads clue ${id}, which is not shown`);
  return shown;
}

/** `cells` may hold supposed states as well as known ones. */
export function standingOf(reading: Reading, view: PuzzleView, cells = view.cells): Standing {
  const shown = clueOf(reading.clue, view);
  const weights = new Map<number, number>();
  for (const id of shown.clue.cells) {
    if (id !== null && cells[id] !== false) weights.set(id, (weights.get(id) ?? 0) + 1);
  }
  const heaviest = [...weights.values()].reduce((most, weight) => Math.max(most, weight), 1);
  const hasDoubles = view.about.doubles.length > 0;
  return {
    ...reading,
    shown,
    name: nameOf(shown, view),
    open: new Map([...weights].filter(([id]) => cells[id] === null)),
    isWeighted: heaviest > 1,
    notes: [
      heaviest > 1 && t(hasDoubles ? 'puzzleProof.notes.double' : 'puzzleProof.notes.repeated'),
      shown.kind === 'total' && hasDoubles && t('puzzleProof.notes.once'),
    ],
  };
}

export function nameOf({ kind, clue }: ShownClue, view: PuzzleView): string {
  const key = isOnMine(clue, view) ? 'mine' : kind;
  return t(`puzzleProof.names.${key}`, { figure: figureOf(clue) });
}

export const isOnMine = ({ on }: PuzzleClue, view: PuzzleView) =>
  on !== undefined && view.cells[on] === true;

/** For a number that counts other cells than those around it. */
export function describeReach({ clue }: ShownClue, view: PuzzleView): string | false {
  if (clue.on === undefined) return false;
  if (isOnMine(clue, view)) return t('puzzleRules.onMine');
  return view.about.rules.includes('cross') && t('puzzleProof.notes.plus');
}

/** "2 mines", or just "2" where a mine may count for more than one. */
export function describeAmount(count: number, { isWeighted }: Standing): string {
  return isWeighted ? `${count}` : t('puzzleProof.mines', { count });
}

/** What its mines must come to in all. */
export function describeTarget({ count, rule }: PuzzleClue): string {
  if (rule === 'atLeast' || rule === 'atMost') return t(`proof.${rule}`, { figure: count });
  if (rule !== 'liar') return t('proof.exactly', { figure: count });
  return count === 0 ? '1' : t('puzzleProof.either', { low: count - 1, high: count + 1 });
}

export function describeNeed(standing: Standing): (string | false)[] {
  const { shown, name, found, least, most } = standing;
  const { count, rule } = shown.clue;
  if (shown.kind === 'total') return [t('puzzleProof.need.total', { name, count: least })];
  if (shown.kind === 'triplet') return [t('puzzleProof.need.triplet', { name, count: found })];
  if (rule === 'atLeast' || rule === 'atMost') {
    const key = `puzzleProof.need.${rule}${found > 0 ? 'Found' : ''}` as const;
    const more = count - found;
    if (more === 0) return [t('puzzleProof.need.limit', { name, found })];
    return [t(key, { name, amount: describeAmount(count, standing), found, more })];
  }
  if (rule !== 'liar') return [describeLack(standing, name)];
  return [
    t('puzzleProof.liar.really', { name, target: describeTarget(shown.clue) }),
    describeRuledOut(standing),
    least === most
      ? describeLack(standing, t('puzzleProof.names.it'))
      : found > 0 && t('puzzleProof.liar.needs', { found, least, most }),
  ];
}

function describeLack(standing: Standing, name: string): string {
  const { found, least } = standing;
  if (least === 0) return t(`puzzleProof.need.${found > 0 ? 'met' : 'none'}`, { name });
  const amount = describeAmount(found > 0 ? found : least, standing);
  return t(`puzzleProof.need.${found > 0 ? 'more' : 'all'}`, { name, amount, more: least });
}

function describeRuledOut({ shown, found, room }: Standing): string | false {
  const [low, high] = [shown.clue.count - 1, shown.clue.count + 1];
  if (low < 0) return false;
  if (found > low) return t('puzzleProof.liar.pastLow', { low, high });
  return found + room < high && t('puzzleProof.liar.shortOfHigh', { low, high });
}
