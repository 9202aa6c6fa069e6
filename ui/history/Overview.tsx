import { commands } from '../backend/generated/commands';
import type { Week } from '../backend/generated/types';
import { t } from '../text';
import { describePercent } from '../text/describe';
import { Chart } from '../widgets/Chart';
import { Totals } from '../widgets/Totals';
import { Unavailable } from '../widgets/Unavailable';
import { useAnswer } from '../widgets/use-answer';
import type { TabProps } from './view';

export function Overview({ view: { filter } }: TabProps) {
  const { value, error } = useAnswer(() => commands.statistics(filter), [filter]);
  if (!value) return <Unavailable error={error} />;
  const { played, won, streak, longestStreak, weeks } = value;
  const totals = { played, won, winRate: describePercent(won / played, 1), streak, longestStreak };
  const chart = (title: string, best: (week: Week) => number, mean: (week: Week) => number) => (
    <Chart
      title={title}
      times={{ label: t('statistics.week'), values: weeks.map((week) => week.beginsAt) }}
      lines={[
        { label: t('statistics.best'), values: weeks.map(best) },
        { label: t('statistics.mean'), values: weeks.map(mean) },
      ]}
    />
  );
  return (
    <>
      <Totals
        totals={(Object.keys(totals) as (keyof typeof totals)[]).map((name) => ({
          name,
          label: t(`statistics.${name}`),
          value: totals[name],
        }))}
      />
      {filter.kind && weeks.length > 0 ? (
        <div class="charts">
          {chart(
            t('statistics.timeChart'),
            (week) => week.bestMs / 1000,
            (week) => week.meanMs / 1000,
          )}
          {chart(
            t('statistics.speedChart'),
            (week) => week.bestSpeed,
            (week) => week.meanSpeed,
          )}
        </div>
      ) : (
        <p class="empty">{t(filter.kind ? 'statistics.noWins' : 'statistics.chooseKind')}</p>
      )}
    </>
  );
}
