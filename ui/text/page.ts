import type { Cell } from '../backend/generated/types';
import type { Mark, MarkKind } from '../board/overlay';

/** A sentence or two, with the cells that it is about. */
export interface Page {
  text: string;
  marks: Mark[];
  /** Cells that are counted together, for a screen reader. */
  groups?: { words: string; cells: Cell[] }[];
  /** The pattern, once naming it spoils nothing. */
  title?: string;
}

export type Marked = Partial<Record<MarkKind, readonly (Cell | null | undefined)[]>>;

/** Chinese punctuation has its own space built in. */
export function joinSentences(sentences: (string | false)[]): string {
  return sentences
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');
}

export function page(sentences: (string | false)[], marked: Marked = {}): Page {
  const marks = (Object.keys(marked) as MarkKind[]).flatMap((kind) =>
    (marked[kind] ?? []).flatMap((cell) => (cell ? [{ cell, kind }] : [])),
  );
  return { text: joinSentences(sentences), marks };
}
