// Words a supposition: a page for each clue that it passes through, until one breaks.

import type { PuzzleLink, PuzzleStep, PuzzleView } from '../backend/generated/types';
import { t } from '../text';
import { standingOf } from './explain-clue';
import { describeEffect } from './explain-effect';
import { type Draft, marked } from './explain-page';

export function explainSupposition(
  { safe, mines }: PuzzleStep,
  links: PuzzleLink[],
  view: PuzzleView,
): Draft[] {
  const supposed = { ifMine: [...safe], ifSafe: [...mines] };
  const state = mines.length > 0 ? 'safe' : 'mine';
  const opening = { sentences: [t(`puzzleProof.suppose.${state}`)], cells: marked(supposed) };
  const answer = marked({ safe, mine: mines });
  const ending = { sentences: [t(`puzzleProof.refuted.${state}`)], cells: answer };
  const isAnswer = (id: number | null) => answer.some((cell) => cell.id === id);

  return links.flatMap((link, place) => {
    const page = explainLink(link, supposed, view);
    supposed.ifSafe.push(...link.safe);
    supposed.ifMine.push(...link.mines);
    const cells = marked(supposed);
    if (place === links.length - 1) {
      const before = place === 0 ? [opening] : [];
      // A clue that counts the supposed cell must be seen to break before that cell's mark changes.
      if (page.main?.some(({ clue }) => clue.cells.some(isAnswer)))
        return [...before, { ...page, cells }, ending];
      const sentences = [...page.sentences, ...ending.sentences];
      return [
        { ...page, sentences, cells: [...cells.filter(({ id }) => !isAnswer(id)), ...answer] },
      ];
    }
    if (place > 0) return [{ ...page, cells }];
    // The supposition shares a page only while its cell is the one with that mark.
    if ((state === 'safe' ? link.safe : link.mines).length > 0)
      return [opening, { ...page, cells }];
    return [{ ...page, sentences: [...opening.sentences, ...page.sentences], cells }];
  });
}

function explainLink(
  link: PuzzleLink,
  { ifMine, ifSafe }: { ifMine: number[]; ifSafe: number[] },
  view: PuzzleView,
): Draft {
  const cells = [...view.cells];
  for (const id of ifMine) cells[id] = true;
  for (const id of ifSafe) cells[id] = false;
  const standing = standingOf(link.reading, view, cells);
  const breaks = link.safe.length + link.mines.length === 0;
  const name = breaks ? standing.name : t('puzzleProof.suppose.next', { name: standing.name });
  return {
    sentences: [...describeEffect({ ...standing, name }, link, 'fresh'), ...standing.notes],
    main: [standing.shown],
  };
}
