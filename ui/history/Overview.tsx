import { commands } from '../backend/generated/commands';
import type { Statistics, Week, Win } from '../backend/generated/types';
import { t } from '../text';
import { describeDate, describePercent, describeSeconds } from '../text/describe';
import { Glyph } from '../widgets/Button';
import { Chart } from '../widgets/Chart';
import { Totals } from '../widgets/Totals';
import { Unavailable } from '../widgets/Unavailable';
import { useAnswer } from '../widgets/use-answer';
import { OtherBoards } from './OtherBoards';
import type { TabProps } from './view';

/** Fewer make no trend. */
const LEAST_WEEKS = 3;
const PLACES = ['first', 'second', 'third'] as const;

export function Overview(props: TabProps) {
  const { filter } = props.view;
  const { value, error } = useAnswer(() => commands.statistics(filter), [filter]);
  if (!value) return <Unavailable error={error} />;
  const { played, won, streak, longestStreak, weeks } = value;
  const totals = { played, won, winRate: describePercent(won / played, 1), streak, longestStreak };
  const isCompared = filter.kind && won > 0;
  return (
    <div class="overview">
      {isCompared ? <Wins {...value} /> : <OtherBoards {...props} />}
      {played > 0 && (
        <Totals
          totals={(Object.keys(totals) as (keyof typeof totals)[]).map((name) => ({
            name,
            label: t(`statistics.${name}`),
            value: totals[name],
          }))}
        />
      )}
      {isCompared && weeks.length >= LEAST_WEEKS && <Weeks weeks={weeks} />}
    </div>
  );
}

function Wins({ fastest, latest }: Statistics) {
  const seconds = (pick: (win: Win) => number | null) =>
    latest.map(pick).map((ms) => (ms === null ? null : ms / 1000));
  return (
    <div class="wins">
      <ol class="podium" aria-label={t('statistics.bestTimes')}>
        {PLACES.map((place, order) => {
          const win = fastest[order];
          return (
            <li key={place} class={order === 0 ? 'tile on-sea' : 'tile'}>
              <span>
                {order === 0 && <Glyph name="trophy" />}
                {t(`statistics.places.${place}`)}
              </span>
              {win && <strong>{describeSeconds(win.timeMs)}</strong>}
              <small>{win ? describeDate(win.startedAt) : t('statistics.freePlace')}</small>
            </li>
          );
        })}
      </ol>
      <Chart
        title={t('statistics.winsChart')}
        across={{
          label: t('statistics.win'),
          values: latest.map((win) => win.number),
          isCount: true,
        }}
        lines={[
          { label: t('statistics.bestSoFar'), values: seconds((win) => win.bestMs), look: 'steps' },
          {
            label: t('statistics.columns.time'),
            values: seconds((win) => win.timeMs),
            look: 'points',
          },
        ]}
      />
    </div>
  );
}

function Weeks({ weeks }: { weeks: Week[] }) {
  const chart = (title: string, best: (week: Week) => number, mean: (week: Week) => number) => (
    <Chart
      title={title}
      across={{ label: t('statistics.week'), values: weeks.map((week) => week.beginsAt) }}
      lines={[
        { label: t('statistics.best'), values: weeks.map(best) },
        { label: t('statistics.mean'), values: weeks.map(mean), look: 'dashed' },
      ]}
    />
  );
  return (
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
  );
}
