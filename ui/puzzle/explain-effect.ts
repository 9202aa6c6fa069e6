// Words what one clue does: the cells that it settles, or how it breaks.

import type { PuzzleLink } from '../backend/generated/types';
import { t } from '../text';
import { describeAmount, describeNeed, describeTarget, type Standing } from './explain-clue';

type Outcome = Omit<PuzzleLink, 'reading'>;

/** Under a supposition earlier cells are marked too, so this clue's are called `fresh`. */
export function describeEffect(
  standing: Standing,
  outcome: Outcome,
  marks: 'only' | 'fresh',
): (string | false)[] {
  const { effect, safe, mines } = outcome;
  const need = describeNeed(standing);
  switch (effect) {
    case 'satisfied':
      return [...need, t('puzzleProof.satisfied', { count: safe.length })];
    case 'full': {
      const key = standing.isWeighted ? 'puzzleProof.fullWeighted' : 'puzzleProof.full';
      return [...need, t(key, { count: mines.length })];
    }
    case 'weights':
      return [...need, describeWorth(standing), ...describeWeights(standing, outcome)];
    case 'runs':
      return [...need, ...describeRuns(standing, outcome, marks)];
    default:
      return describeBreak(standing, outcome);
  }
}

function describeWorth({ open }: Standing): string {
  const weights = [...open.values()].sort((a, b) => a - b);
  return t('puzzleProof.weights.worth', {
    count: weights.length,
    list: weights.join(t('puzzlePage.comma')),
  });
}

/** Cells of one weight share one fate, and so one sentence. */
function describeWeights({ open, room, least, most }: Standing, { safe, mines }: Outcome) {
  const settled = [...safe, ...mines];
  const weights = new Set(settled.map((id) => open.get(id) ?? 1));
  return [...weights].map((weight) => {
    const alike = settled.filter((id) => open.get(id) === weight);
    const whySafe = weight > most ? 'tooMuch' : 'spoils';
    const whyMine = room - weight < least ? 'tooLittle' : 'completes';
    const why = alike.some((id) => safe.includes(id)) ? whySafe : whyMine;
    return t(`puzzleProof.weights.${why}`, { weight, count: alike.length });
  });
}

function describeRuns({ shown }: Standing, { safe, mines }: Outcome, marks: 'only' | 'fresh') {
  const rule = shown.clue.rule === 'apart' ? 'apart' : 'together';
  const describe = (state: 'safe' | 'mine', count: number) =>
    count > 0 &&
    t(`puzzleProof.${rule}.${state}`, {
      count,
      length: shown.clue.count,
      cells: t(`puzzleProof.cells.${marks}.${state}`, { count }),
    });
  return [
    t(`puzzleProof.${rule}.rule`),
    describe('mine', mines.length),
    describe('safe', safe.length),
  ];
}

function describeBreak(standing: Standing, { effect }: Outcome): string[] {
  const { shown, name, found, room } = standing;
  const { kind, clue } = shown;
  if (kind === 'total')
    return [t(effect === 'tooMany' ? 'proof.totalTooMany' : 'proof.totalTooFew')];
  if (kind === 'quad' || kind === 'triplet') return [t(`puzzleProof.broken.${kind}`, { name })];
  if (effect === 'wrongRuns')
    return [t(`puzzleProof.broken.${clue.rule === 'apart' ? 'apart' : 'together'}`, { name })];
  const words = { name, target: describeTarget(clue), amount: describeAmount(found, standing) };
  const has = t(`puzzleProof.broken.${clue.rule === 'liar' ? 'liar' : 'has'}`, words);
  if (effect === 'tooMany' || room === 0) return [has];
  if (effect === 'tooFew') return [t('puzzleProof.broken.room', { ...words, most: found + room })];
  return [has, describeWorth(standing), t('puzzleProof.broken.noSum')];
}
