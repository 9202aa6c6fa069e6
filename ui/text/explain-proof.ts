import type { Cell, Link, Proof, Step } from '../backend/generated/types';
import { type Tiles, ZERO } from '../board/tiles';
import { t } from '.';
import { type Marked, type Page, page } from './page';

export function describePattern({
  pattern,
  isReduced,
}: Pick<Proof, 'pattern' | 'isReduced'>): string {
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
