// Words a puzzle's hint: where to look, and then its proof, a thought to a page.

import type { PuzzleHint, PuzzleStep, PuzzleView, ShownClue } from '../backend/generated/types';
import { t } from '../text';
import { clueOf, describeReach, nameOf, standingOf } from './explain-clue';
import { describeEffect } from './explain-effect';
import { explainGroups } from './explain-groups';
import { type Draft, finishPage, marked, type PuzzlePage } from './explain-page';
import { explainSupposition } from './explain-suppose';

export type { PuzzlePage };

export function explainHint(hint: PuzzleHint, view: PuzzleView): PuzzlePage[] {
  const drafts =
    hint.kind === 'step'
      ? explainStep(hint.step, view)
      : [{ sentences: [t(`puzzleProof.${hint.kind}`)] }];
  return drafts.map((draft) => finishPage(draft, view));
}

function explainStep(step: PuzzleStep, view: PuzzleView): Draft[] {
  const { reason, safe, mines } = step;
  const cells = marked({ safe, mine: mines });
  const clues = (ids: number[]) => [...new Set(ids)].map((id) => clueOf(id, view));
  switch (reason.kind) {
    case 'oneClue': {
      const standing = standingOf(reason.reading, view);
      const effect = describeEffect(standing, { effect: reason.effect, safe, mines }, 'only');
      const main = [standing.shown];
      return [look(main, [], view), { sentences: [...effect, ...standing.notes], main, cells }];
    }
    case 'groups': {
      const sources = clues(reason.groups.map(({ source }) => source.clue));
      return [
        look(clues([reason.reading.clue]), sources, view),
        ...explainGroups(step, reason, view),
      ];
    }
    case 'suppose': {
      const main = clues(reason.links.map(({ reading }) => reading.clue));
      return [look(main, [], view), ...explainSupposition(step, reason.links, view)];
    }
    case 'cases': {
      const main = clues(reason.clues);
      const sentences: Draft['sentences'] = [
        t('puzzleProof.cases.intro'),
        safe.length > 0 && t('puzzleProof.cases.safe', { count: safe.length }),
        mines.length > 0 && t('puzzleProof.cases.mine', { count: mines.length }),
      ];
      return [look(main, [], view), { sentences, main, cells }];
    }
  }
}

/** It marks no cell, so that a hint can stop here. */
function look(main: ShownClue[], sources: ShownClue[], view: PuzzleView): Draft {
  const all = [...main, ...sources];
  const [first, ...others] = all.filter(({ kind }) => kind !== 'total');
  const where =
    first &&
    (others.length > 0
      ? t('puzzleProof.look.many', { number: others.length + 1 })
      : t('puzzleProof.look.one', { name: nameOf(first, view) }));
  const hasTotal = all.some(({ kind }) => kind === 'total');
  const sentences: Draft['sentences'] = [
    where ?? false,
    hasTotal && t(where ? 'puzzleProof.look.totalToo' : 'puzzleProof.look.total'),
    ...new Set(all.map((clue) => describeReach(clue, view))),
  ];
  return { sentences, main, sources };
}
