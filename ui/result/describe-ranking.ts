import type { Pace, Ranking } from '../backend/generated/types';
import { t } from '../text';
import { describeKind, describeSeconds } from '../text/describe';

/** The measure in which a win is the best of its table, if any. */
export function recordOf({ placings }: Ranking) {
  return (['time', 'speed', 'efficiency'] as const).find((measure) => placings[measure] === 1);
}

export function describeStreak({ streak, table }: Ranking): string | undefined {
  if (table.variant.challenge?.kind === 'daily')
    return streak > 0 ? t('result.days', { count: streak }) : undefined;
  return streak > 1 ? t('result.wins', { count: streak }) : undefined;
}

export function describeRanking({ pace, placings, table }: Ranking): string {
  const comparison = describePace(pace, describeKind(table));
  const place = placings.time ?? 0;
  return place > 1 ? t('result.placed', { comparison, place }) : comparison;
}

function describePace(pace: Pace, table: string): string {
  if (pace.kind === 'first' || pace.kind === 'tooEasy')
    return t(`result.pace.${pace.kind}`, { table });
  if (pace.byMs === 0) return t('result.pace.level', { table });
  return t(`result.pace.${pace.kind}`, { table, gap: describeSeconds(pace.byMs) });
}
