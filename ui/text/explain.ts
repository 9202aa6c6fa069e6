// Puts the coach's answers into pages, each a sentence or two with the cells that it is about.

import type { Cell, Hint, Link, Proof, Step, Verdict } from '../backend/generated/types';
import type { Mark, MarkKind } from '../board/overlay';
import { type Tiles, ZERO } from '../board/tiles';
import { t } from '.';
import { describeRisk } from './describe';

export interface Page {
  text: string;
  marks: Mark[];
  /** The pattern, once naming it spoils nothing. */
  title?: string;
}

type Marked = Partial<Record<MarkKind, readonly (Cell | null | undefined)[]>>;

export function page(sentences: (string | false)[], marked: Marked = {}): Page {
  const marks = (Object.keys(marked) as MarkKind[]).flatMap((kind) =>
    (marked[kind] ?? []).flatMap((cell) => (cell ? [{ cell, kind }] : [])),
  );
  return { text: sentences.filter(Boolean).join(' '), marks };
}

export function describePattern({ pattern, isReduced }: Proof): string {
  const name = t(`patterns.${pattern}.name`);
  return isReduced ? t('hint.reduced', { pattern: name }) : name;
}

export function explainProof(proof: Proof, tiles: Tiles): Page[] {
  const title = describePattern(proof);
  return proof.steps
    .flatMap((step) => explainStep(step, tiles))
    .map((page) => ({ ...page, title }));
}

function explainStep(step: Step, tiles: Tiles): Page[] {
  const { reason, clues, knownMines, knownSafe, safe, mines } = step;
  const numberAt = (cell: Cell | null | undefined) => (cell ? tiles.at(cell) - ZERO : 0);
  const [first, second] = clues;
  const clue = numberAt(first);
  /** What is known stays on the board through the step. */
  const show = (sentences: (string | false)[], marked: Marked) =>
    page(sentences, {
      ...marked,
      mine: [...knownMines, ...(marked.mine ?? [])],
      safe: [...knownSafe, ...(marked.safe ?? [])],
    });
  const known = knownMines.length > 0 && t('proof.known', { count: knownMines.length });
  const outcome = { clue: clues, mine: mines, safe };

  switch (reason.kind) {
    case 'full':
      return [
        show(
          [clues.length > 1 ? t('proof.fullMany') : t('proof.full', { clue, count: mines.length })],
          outcome,
        ),
      ];
    case 'satisfied':
      return [show([t('proof.satisfied', { clue, count: safe.length })], outcome)];
    case 'pair': {
      const {
        needs: [count],
        shared: region,
      } = reason;
      // With no mines to find, it is the second clue whose cells lie inside the other's.
      const inner = mines.length === 0 ? second : first;
      const isInside = mines.length === 0 || safe.length === 0;
      return [
        show(
          [known, t(isInside ? 'proof.holds' : 'proof.atMost', { clue: numberAt(inner), count })],
          { clue: [inner], region },
        ),
        mines.length > 0 &&
          show([t('proof.needsMore', { clue: numberAt(second), count: mines.length })], {
            clue: [second],
            region,
            mine: mines,
          }),
        safe.length > 0 &&
          show([t('proof.rest', { clue, count: safe.length })], {
            clue: [first],
            region,
            mine: mines,
            safe,
          }),
      ].filter((page) => page !== false);
    }
    case 'total': {
      const so = mines.length > 0 ? 'filledUp' : clues.length > 0 ? 'usedUp' : 'noneLeft';
      return [
        show([t('proof.left', { count: reason.left }), t(`proof.${so}`)], {
          ...outcome,
          region: reason.region,
        }),
      ];
    }
    case 'contradiction': {
      const left = reason.left !== null && t('proof.left', { count: reason.left });
      if (reason.links.length === 0) return [show([left, t('proof.cases')], outcome)];
      const explainLink = ({ kind, clue, cells, mines, safe }: Link, order: number) => {
        const breaks = kind === 'tooMany' || kind === 'tooFew';
        const key = breaks && !clue ? (kind === 'tooMany' ? 'totalTooMany' : 'totalTooFew') : kind;
        const marked = {
          ifMine: mines,
          ifSafe: safe,
          region: cells,
          [breaks ? 'fault' : 'clue']: [clue],
        };
        return show([order === 0 && left, t(`proof.${key}`, { clue: numberAt(clue) })], marked);
      };
      return [
        ...reason.links.map(explainLink),
        show([t(mines.length > 0 ? 'proof.soMine' : 'proof.soSafe')], outcome),
      ];
    }
  }
}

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
