// Words a step that takes groups off a clue: a page for each group, and one for what they leave.

import type { PuzzleGroup, PuzzleReason, PuzzleStep, PuzzleView } from '../backend/generated/types';
import { t } from '../text';
import { describeNeed, type Standing, standingOf } from './explain-clue';
import { type Draft, marked } from './explain-page';

type Groups = Extract<PuzzleReason, { kind: 'groups' }>;
type Bound = 'least' | 'most';

const sum = (figures: number[]) => figures.reduce((all, figure) => all + figure, 0);
const weightOf = (cells: number[], { open }: Standing) => sum(cells.map((id) => open.get(id) ?? 0));
const dotted = ({ cells }: PuzzleGroup, group: number) =>
  cells.map((id) => ({ id, mark: 'group' as const, group }));

/** All that its clue needs must go there. */
const isWhole = ({ source, cells }: PuzzleGroup, { open }: Standing) =>
  source.least === source.most && cells.length === open.size;

export function explainGroups(step: PuzzleStep, reason: Groups, view: PuzzleView): Draft[] {
  const { groups } = reason;
  const main = standingOf(reason.reading, view);
  const rest =
    main.room -
    weightOf(
      groups.flatMap(({ cells }) => cells),
      main,
    );
  const ruling = findRuling(step, groups, main, rest);
  const used: Bound[] = [
    ...(ruling ? [ruling] : []),
    ...(step.safe.length > 0 ? ['least' as const] : []),
    ...(step.mines.length > 0 ? ['most' as const] : []),
  ];
  const bounds = [...new Set(used)];
  const isExact = groups.every((group) => isWhole(group, standingOf(group.source, view)));
  const [first, second] = (isExact ? bounds.slice(0, 1) : bounds).map((bound) =>
    describeSum(groups, bound, isExact),
  );
  const { count } = main.shown.clue;
  const last: Draft = {
    sentences: [
      ...describeNeed(main),
      ...main.notes,
      first ?? false,
      ruling && t(`puzzleProof.liar.byGroups.${ruling}`, { low: count - 1, high: count + 1 }),
      second ?? false,
      ...describeRest(step, reason, rest, main),
    ],
    main: [main.shown],
    cells: [...groups.flatMap(dotted), ...marked({ safe: step.safe, mine: step.mines })],
  };
  return [...groups.map((group, place) => explainGroup(group, place, bounds, view)), last];
}

/** The bound of the groups that rules out one of a liar's two numbers, if the step rests on that. */
function findRuling(
  { safe, mines }: PuzzleStep,
  groups: PuzzleGroup[],
  { shown, least, most }: Standing,
  rest: number,
): Bound | false {
  if (shown.clue.rule !== 'liar' || least === most) return false;
  if (mines.length > 0 && sum(groups.map((group) => group.least)) > least) return 'least';
  return safe.length > 0 && sum(groups.map((group) => group.most)) + rest < most && 'most';
}

function explainGroup(group: PuzzleGroup, place: number, bounds: Bound[], view: PuzzleView): Draft {
  const source = standingOf(group.source, view);
  const { least, most, cells } = group;
  const weight = weightOf(cells, source);
  const room = source.room - weight;
  const saysLeast = bounds.includes('least') && least > 0;
  const saysMost = bounds.includes('most') && most < weight;
  const limits = isWhole(group, source)
    ? [t('puzzleProof.group.whole', { least })]
    : [
        saysMost && t('puzzleProof.group.most', { most }),
        saysLeast && t(`puzzleProof.group.${room > 0 ? 'least' : 'noRoom'}`, { least, room }),
      ];
  const elsewhere = saysLeast ? [...source.open.keys()].filter((id) => !cells.includes(id)) : [];
  return {
    sentences: [...describeNeed(source), ...source.notes, ...limits],
    sources: [source.shown],
    cells: [...dotted(group, place), ...marked({ ifMine: elsewhere })],
  };
}

function describeSum(groups: PuzzleGroup[], bound: Bound, isExact: boolean): string {
  const figures = groups.map((group) => group[bound]);
  const figure = groups.length > 1 ? `${figures.join(' + ')} = ${sum(figures)}` : sum(figures);
  const limit = bound === 'least' ? 'atLeast' : 'atMost';
  return t('puzzleProof.group.sum', {
    count: groups.length,
    figure: t(`proof.${isExact ? 'exactly' : limit}`, { figure }),
  });
}

function describeRest(
  { safe, mines }: PuzzleStep,
  { least, most }: Groups,
  rest: number,
  { isWeighted }: Standing,
): (string | false)[] {
  const whySafe = most === 0 ? 'none' : 'tooLittle';
  const whyAll = isWeighted ? 'allWeighted' : 'all';
  const whyMines = least === rest ? whyAll : 'tooMuch';
  return [
    safe.length > 0 && t(`puzzleProof.rest.${whySafe}`, { count: safe.length, most }),
    mines.length > 0 && t(`puzzleProof.rest.${whyMines}`, { count: mines.length, least }),
  ];
}
