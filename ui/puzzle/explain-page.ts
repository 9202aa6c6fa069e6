// A page of a puzzle's hint, and how a screen reader tells of its marks.

import type { PuzzleView, ShownClue } from '../backend/generated/types';
import { t } from '../text';
import { joinSentences } from '../text/page';
import { figureOf } from './clues';

type Mark = 'group' | 'safe' | 'mine' | 'ifSafe' | 'ifMine';

export interface PuzzlePage {
  text: string;
  spoken: string;
  clues: { id: number; role: 'main' | 'source' }[];
  cells: { id: number; mark: Mark; group?: number }[];
}

export interface Draft {
  sentences: (string | false)[];
  main?: ShownClue[];
  sources?: ShownClue[];
  cells?: PuzzlePage['cells'];
}

export function marked(marks: Partial<Record<Mark, number[]>>): PuzzlePage['cells'] {
  return Object.entries(marks).flatMap(([mark, ids]) =>
    ids.map((id) => ({ id, mark: mark as Mark })),
  );
}

export function finishPage(draft: Draft, view: PuzzleView): PuzzlePage {
  const { sentences, main = [], sources = [], cells = [] } = draft;
  const places = [
    ...[...main, ...sources].map((clue) => placeClue(clue, view)),
    ...placeMarks(cells, view),
  ];
  return {
    text: join(sentences),
    spoken: join([...sentences, ...places]),
    clues: [
      ...main.map(({ id }) => ({ id, role: 'main' as const })),
      ...sources.map(({ id }) => ({ id, role: 'source' as const })),
    ],
    cells,
  };
}

/** A clue's name may begin a sentence. In Chinese it may end in a space, which a stop makes needless. */
function join(sentences: Draft['sentences']): string {
  const capitalised = sentences.map((it) => it && it.charAt(0).toUpperCase() + it.slice(1));
  return joinSentences(capitalised).replace(/ ([，。])/g, '$1');
}

function placeCells(ids: number[], { about }: PuzzleView): string {
  const place = (id: number) => {
    const cell = about.places[id];
    return cell
      ? t('speech.place', { column: cell.x + 1, row: cell.y + 1 })
      : t('puzzleProof.spoken.cell', { number: id + 1 });
  };
  return ids.map(place).join(t('puzzleProof.spoken.separator'));
}

function placeClue({ kind, clue }: ShownClue, view: PuzzleView): string {
  const ids = clue.on === undefined ? clue.cells.filter((id) => id !== null) : [clue.on];
  return t(`puzzleProof.spoken.${kind}`, {
    figure: figureOf(clue),
    places: placeCells([...new Set(ids)], view),
    first: placeCells(ids.slice(0, 1), view),
    last: placeCells(ids.slice(-1), view),
  });
}

function placeMarks(cells: PuzzlePage['cells'], view: PuzzleView): string[] {
  const sets = new Map<string, number[]>();
  for (const { id, mark, group = 0 } of cells) {
    const name = t(`puzzleProof.spoken.marks.${mark}`, { number: group + 1 });
    sets.set(name, [...(sets.get(name) ?? []), id]);
  }
  return [...sets].map(([name, ids]) =>
    t('puzzleProof.spoken.marked', { name, places: placeCells(ids, view) }),
  );
}
