// Puts the coach's answers into pages.

import type { Hint, Verdict } from '../backend/generated/types';
import type { Tiles } from '../board/tiles';
import { t } from '.';
import { describeRisk } from './describe';
import { explainProof } from './explain-proof';
import { type Page, page } from './page';

/** Whether there is a safe move, then where to look, then the proof. */
export function explainHint({ advice, wrongFlags }: Hint, tiles: Tiles, isFair: boolean): Page[] {
  if (advice.kind === 'finished') return [page([t('hint.finished')])];
  if (advice.kind === 'guess') {
    const { cell, risk } = advice.detail;
    const guess = t('hint.guess', { risk: describeRisk(risk) });
    return [
      page([t('hint.none'), isFair && t('hint.fairGuess')]),
      page([guess], { guess: [cell] }),
    ];
  }
  const proof = advice.detail;
  const clues = [
    ...new Map(
      proof.steps.flatMap((step) => step.clues).map((cell) => [tiles.index(cell), cell]),
    ).values(),
  ];
  const look = [
    clues.length > 0 && t('hint.look', { count: clues.length }),
    proof.grade === 'counting' && t('hint.lookAtTotal'),
  ];
  return [
    page([t('hint.exists')]),
    ...(wrongFlags.length > 0
      ? [page([t('hint.wrongFlags', { count: wrongFlags.length })], { fault: wrongFlags })]
      : []),
    page(look, { clue: clues }),
    ...explainProof(proof, tiles),
  ];
}

/** The answer about one cell. */
export function explainCell({ advice }: Hint, tiles: Tiles): Page[] {
  if (advice.kind === 'finished') return [];
  if (advice.kind !== 'guess') return explainProof(advice.detail, tiles);
  return [
    page([t('hint.unknown', { risk: describeRisk(advice.detail.risk) })], {
      guess: [advice.detail.cell],
    }),
  ];
}

export function describeVerdict(verdict: Verdict): string {
  if (verdict.kind === 'needlessGuess')
    return t('verdict.needlessGuess', { risk: describeRisk(verdict.risk) });
  if (verdict.kind !== 'forcedGuess') return t(`verdict.${verdict.kind}`);
  const { cell, best } = verdict;
  const risk = describeRisk(verdict.risk);
  if (!best) return t('verdict.coinFlip');
  const isBest = best.cell.x === cell.x && best.cell.y === cell.y;
  return isBest
    ? t('verdict.bestGuess', { risk })
    : t('verdict.forcedGuess', { risk, best: describeRisk(best.risk) });
}

/** `tiles` are from before the fatal move. */
export function explainVerdict(verdict: Verdict, tiles: Tiles): Page[] {
  const fault = verdict.kind === 'wrongFlag' ? verdict.flags : [verdict.cell];
  const guess = verdict.kind === 'forcedGuess' ? [verdict.best?.cell] : [];
  const proof = 'proof' in verdict && verdict.proof;
  return [
    page([describeVerdict(verdict)], { guess, fault }),
    ...(proof ? explainProof(proof, tiles) : []),
  ];
}
