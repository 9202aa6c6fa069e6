// Puts the judgement of one move into words.

import type { Verdict } from '../backend/generated/types';
import type { Tiles } from '../board/tiles';
import { t } from '.';
import { describeRisk } from './describe';
import { explainProof } from './explain-proof';
import { type Page, page } from './page';

type ForcedGuess = Extract<Verdict, { kind: 'forcedGuess' }>;

/** Why the game was lost, in a line. */
export function describeVerdict(verdict: Verdict): string {
  switch (verdict.kind) {
    case 'wrongFlag':
      return t('verdict.wrongFlag', { count: verdict.flags.length });
    case 'needlessGuess':
      return verdict.risk === 1
        ? t('verdict.needlessInFair')
        : t('verdict.needlessGuess', { risk: describeRisk(verdict.risk) });
    case 'forcedGuess': {
      const { risk, best, comparison } = verdict;
      if (comparison.kind === 'spared') return t('why.spared');
      if (comparison.kind === 'coinFlip' && risk > 0.6) return t('verdict.coinFlips');
      const risks = { risk: describeRisk(risk), best: describeRisk(best?.risk ?? risk) };
      return t(`verdict.${comparison.kind}`, risks);
    }
    default:
      return t(`verdict.${verdict.kind}`);
  }
}

/** The move, and then the reasons. It need not have lost. `tiles` are from before it. */
export function explainVerdict(verdict: Verdict, tiles: Tiles): Page[] {
  const proof = 'proof' in verdict && verdict.proof ? explainProof(verdict.proof, tiles) : [];
  switch (verdict.kind) {
    case 'provableMine':
      return [movePage(verdict, [t('why.alwaysMine')]), ...proof];
    case 'wrongFlag': {
      const { chord, flags, cell } = verdict;
      const words = [t('why.chorded'), t('why.wrongFlags', { count: flags.length })];
      return [page(words, { clue: [chord?.clue], fault: flags, mine: [cell] }), ...proof];
    }
    case 'needlessGuess':
      return [movePage(verdict, [describeStake(verdict.risk), t('why.safeElsewhere')]), ...proof];
    case 'forcedGuess':
      return explainForcedGuess(verdict);
    case 'unknown':
      if (verdict.chord)
        return [page([t('why.chorded'), t('why.tangled')], { clue: [verdict.chord.clue] })];
      return [movePage(verdict, [t('why.tangled')])];
  }
}

/** Marks the cell that was opened, or the chord with its flags. */
function movePage({ cell, chord }: Verdict, more: string[]): Page {
  if (!chord) return page([t('why.opened'), ...more], { fault: [cell] });
  const words = [t('why.chorded'), t('why.chordGuessed', { count: chord.cells.length })];
  return page([...words, ...more], { clue: [chord.clue], guess: chord.flags, fault: chord.cells });
}

/** A guess has a risk of 0 or 1 only by Fair's ruling. */
function describeStake(risk: number): string {
  if (risk === 0) return t('why.spared');
  return risk === 1 ? t('why.punished') : t('why.share', { risk: describeRisk(risk) });
}

/** A forced guess that did not lose is nobody's fault. */
function forcedMovePage(verdict: ForcedGuess, more: string[]): Page {
  const { cell, chord, lost } = verdict;
  if (lost) return movePage(verdict, more);
  if (!chord) return page([t('why.guessed'), ...more], { guess: [cell] });
  const words = [t('why.chorded'), t('why.chordSurvived', { count: chord.cells.length })];
  return page([...words, ...more], { clue: [chord.clue], guess: chord.cells });
}

function explainForcedGuess(verdict: ForcedGuess): Page[] {
  const { risk, best, comparison, cell, chord, lost } = verdict;
  const fault = lost ? (chord?.cells ?? [cell]) : [];
  if (comparison.kind === 'firstClick') return [forcedMovePage(verdict, [t('why.nothingOpen')])];
  if (comparison.kind === 'coinFlip') {
    const { cells } = comparison;
    const words = [t('why.coinFlip', { count: cells.length }), risk === 0 && t('why.spared')];
    const flip = page(words, { clue: [chord?.clue], guess: cells, fault });
    // All its cells have the guess mark, so one that was survived is shown alone first.
    return lost ? [flip] : [forcedMovePage(verdict, []), flip];
  }
  const first = forcedMovePage(verdict, [t('why.noSafeCell'), describeStake(risk)]);
  if (!best) return [first];
  if (comparison.kind === 'best') return [first, page([t('why.best')], { guess: [best.cell] })];
  const choice = t('why.choice', { best: describeRisk(best.risk) });
  return [first, page([choice, describeReason(verdict)], { guess: [best.cell], fault })];
}

function describeReason({ comparison }: ForcedGuess): string | false {
  switch (comparison.kind) {
    case 'progress':
      return t('why.progress', {
        yours: describeRisk(comparison.yours),
        best: describeRisk(comparison.best),
      });
    case 'asGoodAsAny':
    case 'comingAnyway':
    case 'oneNumber':
    case 'laterPlay':
      return t(`why.${comparison.kind}`);
    default:
      return false;
  }
}
