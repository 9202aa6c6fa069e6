import { Label } from './Contents';
import { cellsOf, figureOf, idOf, letterOf, regionsOf } from './clues';
import type { Desk } from './desk';
import { borderOf, onto, outlinesOf } from './paths';
import { pointing } from './pointing';

/** There are more colours than patterns, so a pair comes round again only after 56 regions. */
const COLOURS = [
  ...['#ff9d2e', '#f25cc1', '#4fd163', '#a58bff'],
  ...['#f2d930', '#ff6b5e', '#2fe0cf', '#c99a6b'],
];
/** Each on a tile of 10 by 10. */
const PATTERNS = [
  'M0 10 10 0M-1 1l2-2M9 11l2-2',
  'M5 3.8a1.2 1.2 0 1 0 .01 0',
  'M0 5h10',
  'M0 0l10 10M-1 9l2 2M9-1l2 2',
  'M5 2.5v5M2.5 5h5',
  'M5 0v10',
  'M0 7l5-4 5 4',
];

const colourOf = (place: number) => COLOURS[place % COLOURS.length];

function Pattern({ id, place, size }: { id: string; place: number; size: number }) {
  return (
    <pattern id={id} viewBox="0 0 10 10" width={size} height={size} patternUnits="userSpaceOnUse">
      <rect width={10} height={10} fill={colourOf(place)} opacity={0.4} />
      <path
        d={PATTERNS[place % PATTERNS.length]}
        fill="none"
        stroke={colourOf(place)}
        stroke-width={1.5}
      />
    </pattern>
  );
}

export function Regions({ desk: { layout, view } }: { desk: Desk }) {
  return (
    <g>
      {regionsOf(view.value).map((region, place) => {
        const [cells, id] = [cellsOf(region), `puzzle-region-${place}`];
        const area = outlinesOf(layout, cells);
        const covered = cells.filter((cell) => view.value.cells[cell] === null);
        return (
          <g key={id} class="region" data-done={region.isDone}>
            <Pattern id={`${id}-pattern`} place={place} size={0.25} />
            <clipPath id={id}>
              <path d={area} />
            </clipPath>
            {/* Twice on covered cells, and once where it would be in a number's way. */}
            <g fill={`url(#${id}-pattern)`}>
              <path class="tint" d={area} />
              <path class="tint" d={outlinesOf(layout, covered)} />
            </g>
            <path
              class="border"
              d={borderOf(layout, cells)}
              stroke={colourOf(place)}
              clip-path={`url(#${id})`}
            />
          </g>
        );
      })}
    </g>
  );
}

export function RegionLetters({ desk: { layout, view } }: { desk: Desk }) {
  return (
    <g>
      {regionsOf(view.value).map((region, place) => {
        const first = layout.spots[Math.min(...cellsOf(region))];
        if (!first) return null;
        return (
          <g key={region.id} data-done={region.isDone} transform={onto(first)}>
            <circle cx={0.2} cy={0.2} r={0.14} fill={colourOf(place)} />
            <Label x={0.2} y={0.2} size={0.22} text={letterOf(place)} look="letter" />
          </g>
        );
      })}
    </g>
  );
}

export function RegionTotals({ desk }: { desk: Desk }) {
  const regions = regionsOf(desk.view.value);
  if (regions.length === 0) return null;
  return (
    <ul class="region-totals">
      {regions.map((region, place) => (
        <li key={region.id}>
          <button
            id={idOf({ clue: region.id })}
            type="button"
            data-done={region.isDone}
            data-role={desk.hintPage.value?.clues.find(({ id }) => id === region.id)?.role}
            onClick={() => desk.play({ clue: region.id }, false)}
            {...pointing(desk, { clue: region.id })}
          >
            <svg viewBox="0 0 1 1" aria-hidden="true">
              <Pattern id={`puzzle-swatch-${place}`} place={place} size={0.25} />
              <rect width={1} height={1} fill={`url(#puzzle-swatch-${place})`} />
              <circle cx={0.5} cy={0.5} r={0.29} fill={colourOf(place)} />
              <Label x={0.5} y={0.5} size={0.44} text={letterOf(place)} look="letter" />
            </svg>
            <span aria-hidden="true">{figureOf(region.clue)}</span>
            <span class="unseen">{desk.speech.value.clue(region)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
