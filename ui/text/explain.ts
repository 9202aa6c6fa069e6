// Puts the coach's answers into pages.

import type { Hint } from '../backend/generated/types';
import type { Tiles } from '../board/tiles';
import { t } from '.';
import { describeRisk } from './describe';
import { explainProof, keyClues } from './explain-proof';
import { type Page, page } from './page';

/** Whether there is a safe move, then where to look, then the proof. */
export function explainHint({ advice, wrongFlags }: Hint, tiles: Tiles, isFair: boolean): Page[] {
  if (advice.kind === 'finished') return [page([t('hint.finished')])];
  if (advice.kind === 'guess') {
    const { cell, risk } = advice.detail;
    const guess = isFair ? t('hint.fairChoice') : t('hint.guess', { risk: describeRisk(risk) });
    return [
      page([t('hint.none'), isFair && t('hint.fairGuess')]),
      page([guess], { guess: [cell] }),
    ];
  }
  const proof = advice.detail;
  const clues = keyClues(proof);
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
  const { cell, risk } = advice.detail;
  // Only Fair gives a cell that cannot be worked out a risk of 0 or 1.
  const ruling = (risk === 0 && t('hint.fairSpared')) || (risk === 1 && t('hint.fairPunished'));
  return [page([ruling || t('hint.unknown', { risk: describeRisk(risk) })], { guess: [cell] })];
}
