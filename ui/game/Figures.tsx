import type { Grade, Summary } from '../backend/generated/types';
import { t } from '../text';
import { describePercent, describeRatio, describeSeconds } from '../text/describe';
import type { en } from '../text/en';
import type { Game } from './game';

export type Values = Partial<Record<keyof typeof en.figures, string | number>>;

export function Figures({ values }: { values: Values }) {
  return (
    <dl class="figures">
      {(Object.keys(values) as (keyof Values)[]).map((figure) => (
        <div key={figure} data-figure={figure} title={t(`figures.${figure}.about`)}>
          <dt>{t(`figures.${figure}.name`)}</dt>
          <dd>{values[figure]}</dd>
        </div>
      ))}
    </dl>
  );
}

export function finalValues({ figures, rates, zini }: Summary, grade: Grade | null): Values {
  const isWon = figures.outcome === 'won';
  return {
    bbbv: isWon ? figures.bbbv : `${figures.bbbvSolved}/${figures.bbbv}`,
    speed: describeRatio(rates.bbbvPerSecond),
    ...(!isWon && {
      estimate: rates.estimatedMs === null ? '–' : describeSeconds(rates.estimatedMs),
    }),
    ...figures.clicks,
    efficiency: describePercent(rates.efficiency),
    correctness: describePercent(rates.correctness),
    throughput: describeRatio(rates.throughput),
    openings: figures.openings,
    islands: figures.islands,
    zini,
    ...(grade && { grade: t(`grades.${grade}.name`) }),
  };
}

export function LiveFigures({ game: { counters, elapsedMs, controls } }: { game: Game }) {
  const { clicks, bbbv } = counters.value;
  const ofBbbv = bbbv && {
    bbbv: bbbv.join('/'),
    // The speed would give a hidden time away.
    ...(!controls.value.hidesTimer && { speed: describeRatio((1000 * bbbv[0]) / elapsedMs.value) }),
    efficiency: describePercent(bbbv[0] / (clicks.left + clicks.right + clicks.double)),
  };
  return <Figures values={{ ...ofBbbv, ...clicks }} />;
}
