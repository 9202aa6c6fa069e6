import type {
  ChartStage,
  Difficulty,
  PuzzleSource,
  SeaChart,
  Twist,
} from '../backend/generated/types';
import { t } from '../text';
import { describeShape } from '../text/describe';
import type { IslandName } from './islands';

export function tally(stages: ChartStage[]) {
  return {
    solved: stages.filter(({ mark }) => mark !== 'unsolved').length,
    perfect: stages.filter(({ mark }) => mark === 'perfect').length,
    total: stages.length,
  };
}

export const nameOfIsland = (island: string) => t(`islands.${island as IslandName}.name`);

export function nameOfPuzzle(source: PuzzleSource): string {
  if (source.kind === 'endless') return t('endless.title');
  if (source.kind === 'opened') return source.title || t('voyage.untitled');
  return t('voyage.stage', { island: nameOfIsland(source.island), number: source.number });
}

/** Words a code as Rust writes it: `CWP1-hard-squares-8x8x26-lines-runs-12345`. */
export function describeCode(code: string): string {
  const [, difficulty, name = '', , ...rules] = code.split('-').slice(0, -1);
  return [
    t(`endless.difficulties.${difficulty as Difficulty}`),
    describeShape({ name, wraps: false }),
    ...rules.filter((it) => it !== 'paper').map((it) => t(`puzzleRules.${it as Twist}.name`)),
  ].join(' · ');
}

export const tallyAll = ({ islands }: SeaChart) => tally(islands.flatMap(({ stages }) => stages));

/** Empty once all are solved. */
export function nameOfNext({ islands, next }: SeaChart): string {
  for (const { name: island, stages } of islands) {
    const stage = stages.find(({ name }) => name === next);
    if (stage) return nameOfPuzzle({ kind: 'voyage', island, number: stage.number });
  }
  return '';
}
