import { history } from '../../backend';
import type { Filter, HistoryError, Statistics, Week } from '../../backend/types';
import { t } from '../../text';
import { describePercent } from '../../text/describe';
import { Chart } from '../Chart';
import { Totals } from '../Totals';
import { useAnswer } from '../use-answer';
import { Unavailable } from './Unavailable';

export function Overview({ filter }: { filter: Filter }) {
  const { value, error } = useAnswer<Statistics, HistoryError>(
    () => history.statistics(filter),
    [filter],
  );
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
