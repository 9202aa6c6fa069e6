import 'uplot/dist/uPlot.min.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type uPlot from 'uplot';

interface Axis {
  label: string;
  /** Milliseconds since 1970, or else a count. */
  values: number[];
  isCount?: boolean;
}

interface Line {
  label: string;
  values: (number | null)[];
  look?: 'dashed' | 'points' | 'steps';
}

interface ChartProps {
  title: string;
  across: Axis;
  lines: Line[];
}

const HALF_WEEK_MS = 3.5 * 86_400_000;
/** Leaves room to the right of a first win. */
const LEAST_COUNT = 5;

export function Chart({ title, across, lines }: ChartProps) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Loaded on demand, since it would slow the launch.
    const plot = import('uplot').then(({ default: Plot }) => {
      const element = holder.current;
      const data: uPlot.AlignedData = [across.values, ...lines.map((line) => line.values)];
      return element && new Plot(optionsFor(Plot, element, across, lines), data, element);
    });
    const fit = () => plot.then((made) => holder.current && made?.setSize(sizeIn(holder.current)));
    // A frame later, since fitting changes the size that is being observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    if (holder.current) observer.observe(holder.current);
    return () => {
      observer.disconnect();
      plot.then((made) => made?.destroy());
    };
  }, [across, lines]);
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <div ref={holder} />
    </figure>
  );
}

const emOf = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize);
const sizeIn = (element: Element) => ({ width: element.clientWidth, height: 15 * emOf(element) });

function optionsFor(
  Plot: typeof uPlot,
  element: HTMLElement,
  { label, values, isCount }: Axis,
  lines: Line[],
): uPlot.Options {
  const [style, em] = [getComputedStyle(element), emOf(element)];
  const colour = (name: string) => style.getPropertyValue(name);
  const nameOf = (dateStyle: 'short' | 'medium') =>
    isCount ? String : new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle }).format;
  const [long, short] = [nameOf('medium'), nameOf('short')];
  const [first, last] = [values[0] ?? 0, values.at(-1) ?? 0];
  const axis = {
    stroke: colour('--ink-soft'),
    font: `600 ${Math.round(0.8 * em)}px Nunito`,
    grid: { stroke: colour('--well'), width: 1 },
    ticks: { show: false },
  };
  function series({ label, look }: Line): uPlot.Series {
    const stroke = colour(
      look === 'steps' ? '--record' : look === 'dashed' ? '--ink-soft' : '--accent',
    );
    return {
      label,
      stroke,
      width: 2.5,
      dash: look === 'dashed' ? [6, 4] : [],
      value: (_, value) => value?.toFixed(2) ?? '',
      ...(look === 'steps' && { paths: Plot.paths.stepped?.({}), points: { show: false } }),
      ...(look === 'points' && {
        paths: () => null,
        points: { show: true, size: (values.length > 60 ? 0.4 : 0.65) * em, fill: stroke },
      }),
    };
  }
  return {
    ...sizeIn(element),
    ms: 1,
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: {
        time: !isCount,
        range: () =>
          isCount
            ? [first - 0.5, Math.max(last, LEAST_COUNT) + 0.5]
            : [first - HALF_WEEK_MS, last + HALF_WEEK_MS],
      },
    },
    axes: [
      {
        ...axis,
        size: 2 * em,
        space: 5.5 * em,
        grid: { show: false },
        values: (_, ticks) => ticks.map((at) => (Number.isInteger(at) ? short(at) : '')),
      },
      { ...axis, size: 3.2 * em, space: 2.4 * em },
    ],
    series: [{ label, value: (_, at) => (at === null ? '' : long(at)) }, ...lines.map(series)],
  };
}
