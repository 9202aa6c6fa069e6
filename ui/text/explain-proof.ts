// Words a proof. Each of its steps is one page, and every sentence is chosen from that step's data.

import type { Cell, Group, Proof, Reason, Step } from '../backend/generated/types';
import { geometryOf } from '../board/geometry-of';
import type { Mark } from '../board/overlay';
import { isCovered, numberOf, type Tiles } from '../board/tiles';
import { t } from '.';
import { type Marked, type Page, page } from './page';

type Sum = Extract<Reason, { kind: 'sum' }>;

const SIGNS = { atMost: '≤', atLeast: '≥', exactly: '=' };

export function describePattern({
  pattern,
  isReduced,
}: Pick<Proof, 'pattern' | 'isReduced'>): string {
  const name = t(`patterns.${pattern}.name`);
  return isReduced ? t('hint.reduced', { pattern: name }) : name;
}

/** The numbers to think about. Those that only show a plain mine are left out of a harder proof. */
export function keyClues({ grade, steps }: Proof): Cell[] {
  const key = steps.filter(({ reason }) => grade === 'basic' || reason.kind !== 'full');
  const clues = key.flatMap((step) => step.clues);
  return [...new Map(clues.map((cell) => [`${cell.x},${cell.y}`, cell])).values()];
}

export function explainProof(proof: Proof, tiles: Tiles): Page[] {
  const title = describePattern(proof);
  return proof.steps.map((step) => {
    const room = roomOf(step, tiles);
    const { text, marks } = page(
      [...sentencesOf(step, tiles), room.length > 0 && t('proof.room', { count: room.length })],
      { ifMine: room, ...markedOf(step) },
    );
    const found = step.reason.kind === 'sum' && step.reason.found;
    const groups = [
      ...step.groups.map((group) => ({ group, kind: 'region' as const })),
      ...(found ? [{ group: found, kind: 'found' as const }] : []),
    ];
    return {
      title,
      text,
      marks: [...groups.flatMap(({ group, kind }) => marksOfGroup(group, kind, tiles)), ...marks],
      groups: groups.map(({ group: { cells, bound, mines }, kind }) => ({
        cells,
        words: t(`proof.groupNames.${kind}`, { figure: t(`proof.${bound}`, { figure: mines }) }),
      })),
    };
  });
}

/** The cells meant by "room for only 1 elsewhere", unless the page has other marks for them. */
function roomOf(step: Step, tiles: Tiles): Cell[] {
  const { reason, groups, knownMines, knownSafe, mines, safe } = step;
  const found = reason.kind === 'sum' ? reason.found : null;
  const grouped = [...groups, ...(found ? [found] : [])].flatMap((group) => group.cells);
  const marked = [...grouped, ...knownMines, ...knownSafe, ...mines, ...safe];
  const spare = (clue: Cell | undefined, room: number) => {
    const around = clue ? tiles.neighbours(clue) : [];
    const cells = around.filter(
      (cell) =>
        isCovered(tiles.at(cell)) && !marked.some(({ x, y }) => x === cell.x && y === cell.y),
    );
    return cells.length === room ? cells : [];
  };
  const only = groups.length === 1 ? groups[0] : undefined;
  if (only?.source && only.bound === 'atLeast')
    return spare(only.source.cell, only.source.need - only.mines);
  if (reason.kind !== 'sum' || found?.bound !== 'atLeast') return [];
  return spare(reason.clues[0], reason.need - minesIn(groups) - found.mines);
}

function markedOf({ reason, clues, groups, knownMines, knownSafe, mines, safe }: Step): Marked {
  const known = { knownMine: knownMines, knownSafe, mine: mines, safe };
  if (reason.kind === 'sum') return { clue: reason.clues, ...known };
  if (reason.kind !== 'suppose') return { clue: groups.length > 0 ? [] : clues, ...known };
  const { link } = reason;
  const breaks = link.kind === 'tooMany' || link.kind === 'tooFew';
  const supposed = { ifMine: link.mines, ifSafe: link.safe, region: link.cells };
  return { ...known, ...supposed, [breaks ? 'fault' : 'clue']: clues };
}

/** A line joins the cells to each other and to their number, so that groups can be told apart. */
function marksOfGroup(
  { cells, bound, mines, source }: Group,
  kind: 'region' | 'found',
  tiles: Tiles,
): Mark[] {
  const geometry = geometryOf(tiles);
  const nearest = (to: Cell, among: Cell[]) =>
    among.reduce((best, cell) =>
      geometry.distance(cell, to) < geometry.distance(best, to) ? cell : best,
    );
  const marks = cells.map(
    (cell, place): Mark =>
      place === 0
        ? { cell, kind, figure: `${SIGNS[bound]}${mines}` }
        : { cell, kind, joins: nearest(cell, cells.slice(0, place)) },
  );
  if (source) marks.push({ cell: source.cell, kind: 'source', joins: nearest(source.cell, cells) });
  return marks;
}

const numberAt = (tiles: Tiles, cell: Cell | undefined) => (cell && numberOf(tiles.at(cell))) ?? 0;

/** "2 mines", or "2 more mines" if some of `number` are marked. */
function describeNeed(count: number, number: number): string {
  return t(count < number ? 'proof.moreMines' : 'proof.mines', { count });
}

function sentencesOf(step: Step, tiles: Tiles): (string | false)[] {
  const { reason, clues, groups, mines, safe } = step;
  const clue = numberAt(tiles, clues[0]);
  const describeLeft = (count: number | null) =>
    count !== null && t(step.knownMines.length > 0 ? 'proof.leftOver' : 'proof.left', { count });
  switch (reason.kind) {
    case 'full':
      if (clues.length > 1) return [t('proof.fullMany')];
      return [
        t('proof.full', { clue, count: mines.length, need: describeNeed(mines.length, clue) }),
      ];
    case 'satisfied':
      return [t('proof.satisfied', { clue, count: safe.length })];
    case 'limits':
      return describeGroups(groups, tiles);
    case 'sum':
      return [
        ...describeGroups(groups, tiles),
        reason.clues.length > 0 ? describeClues(reason, tiles) : describeLeft(reason.need),
        describeOutcome(step, reason),
      ];
    case 'suppose': {
      const { kind } = reason.link;
      if (reason.left === null)
        return [t(`proof.${kind}`, { clue, count: reason.link.cells.length })];
      const key = kind === 'tooMany' ? 'proof.totalTooMany' : 'proof.totalTooFew';
      return [describeLeft(reason.left), t(key)];
    }
    case 'refuted':
      return [t(mines.length > 0 ? 'proof.soMine' : 'proof.soSafe')];
    case 'cases':
      return [
        describeLeft(reason.left),
        t(reason.left === null ? 'proof.cases' : 'proof.casesWithTotal'),
      ];
  }
}

function describeGroups(groups: Group[], tiles: Tiles): (string | false)[] {
  const [first] = groups;
  if (!first) return [];
  if (groups.length === 1 && first.source) {
    const { bound, mines: count, source } = first;
    const clue = numberAt(tiles, source.cell);
    const need = describeNeed(source.need, clue);
    return [t(`proof.source.${bound}`, { clue, need, count, room: source.need - count })];
  }
  const bound = groups.find((group) => group.bound !== 'exactly')?.bound ?? 'exactly';
  const [figures, count] = [groups.map((group) => group.mines), minesIn(groups)];
  if (groups.length === 1) {
    const figure = t(`proof.${bound}`, { figure: t('proof.mines', { count }) });
    return [t('proof.group', { figure })];
  }
  return [
    groups.some((group) => group.source) && t('proof.sources'),
    t('proof.groups', {
      figure: t(`proof.${bound}`, { figure: `${figures.join(' + ')} = ${count}` }),
    }),
  ];
}

const minesIn = (groups: Group[]) => groups.reduce((sum, group) => sum + group.mines, 0);

function describeClues({ clues, need }: Sum, tiles: Tiles): string {
  const [clue, other] = [numberAt(tiles, clues[0]), numberAt(tiles, clues[1])];
  const key = clues.length > 1 ? 'proof.twoNeed' : 'proof.oneNeeds';
  return t(key, { clue, other, need: describeNeed(need, clue + other) });
}

function describeOutcome({ groups, mines, safe }: Step, { clues, need, found }: Sum): string {
  const left = need - minesIn(groups);
  if (found) {
    const room = left - found.mines;
    const figure = t(`proof.${found.bound}`, { figure: found.mines });
    return t(room > 0 ? 'proof.foundWithRoom' : 'proof.found', { figure, room });
  }
  const whose = (['total', 'one', 'two'] as const)[clues.length] ?? 'two';
  if (mines.length > 0) return t(`proof.restMines.${whose}`, { count: mines.length });
  return t(left > 0 ? 'proof.doubled' : `proof.restSafe.${whose}`, { count: safe.length });
}
