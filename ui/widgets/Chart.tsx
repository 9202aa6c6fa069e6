import 'uplot/dist/uPlot.min.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type uPlot from 'uplot';

interface Series {
  label: string;
  values: number[];
}

interface ChartProps {
  title: string;
  /** Milliseconds since 1970. */
  times: Series;
  lines: Series[];
}

const HEIGHT = 220;
const HALF_WEEK_MS = 3.5 * 86_400_000;

export function Chart({ title, times, lines }: ChartProps) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Loaded on demand, since it would slow the launch.
    const plot = import('uplot').then(({ default: Plot }) => {
      const element = holder.current;
      const data: uPlot.AlignedData = [times.values, ...lines.map((line) => line.values)];
      return element && new Plot(optionsFor(element, times, lines), data, element);
    });
    return () => void plot.then((made) => made?.destroy());
  }, [times, lines]);
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div ref={holder} />
    </figure>
  );
}

function optionsFor(element: HTMLElement, times: Series, lines: Series[]): uPlot.Options {
  const style = getComputedStyle(element);
  const colour = (name: string) => style.getPropertyValue(name);
  const dates = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(document.documentElement.lang, options);
  const [long, short] = [dates({ dateStyle: 'medium' }), dates({ dateStyle: 'short' })];
  const axis = {
    stroke: colour('--ink-soft'),
    font: '600 12px Nunito',
    grid: { stroke: colour('--well'), width: 1 },
    ticks: { show: false },
  };
  return {
    width: element.clientWidth,
    height: HEIGHT,
    ms: 1,
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: {
        range: () => [
          (times.values[0] ?? 0) - HALF_WEEK_MS,
          (times.values.at(-1) ?? 0) + HALF_WEEK_MS,
        ],
      },
    },
    axes: [
      { ...axis, size: 30, space: 80, values: (_, ticks) => ticks.map((ms) => short.format(ms)) },
      axis,
    ],
    series: [
      { label: times.label, value: (_, ms) => (ms === null ? '' : long.format(ms)) },
      ...lines.map(
        ({ label }, order): uPlot.Series => ({
          label,
          width: 2,
          stroke: colour(order === 0 ? '--accent' : '--ink-soft'),
          dash: order === 0 ? [] : [6, 4],
          value: (_, value) => value?.toFixed(2) ?? '',
        }),
      ),
    ],
  };
}
