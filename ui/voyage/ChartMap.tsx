import type { Island } from '../backend/generated/types';
import { t } from '../text';
import { Glyph } from '../widgets/Button';
import { CHART, coastOf, ISLANDS, type IslandName, legOf } from './islands';
import { nameOfIsland, tally } from './progress';

interface ChartMapProps {
  islands: Island[];
  chosen: Island;
  /** The one with the next puzzle, where the boat lies. */
  reached: Island | undefined;
  onChoose: (name: string) => void;
}

const WAVES = [
  [30, 30],
  [130, 18],
  [290, 24],
  [400, 182],
  [560, 22],
  [670, 178],
  [820, 20],
  [140, 178],
  [190, 326],
  [460, 330],
  [730, 328],
];

export function ChartMap({ islands, chosen, reached, onChoose }: ChartMapProps) {
  const names = islands.map(({ name }) => name as IslandName);
  const sailed = reached ? islands.indexOf(reached) : islands.length;
  return (
    <div class="sea-chart" role="radiogroup" aria-label={t('voyage.islands')}>
      <svg class="sea" viewBox={`0 0 ${CHART.width} ${CHART.height}`} aria-hidden="true">
        <path class="graticule" d={graticule()} />
        <path class="waves" d={WAVES.map((at) => `M${at}q5 5 10 0q5 5 10 0q5 5 10 0`).join('')} />
        {names.map((name, at) => {
          const next = names[at + 1];
          return (
            next && <path key={name} class="leg" data-sailed={at < sailed} d={legOf(name, next)} />
          );
        })}
      </svg>
      {islands.map((island) => (
        <Isle
          key={island.name}
          island={island}
          isChosen={island === chosen}
          hasBoat={island === reached}
          onChoose={() => onChoose(island.name)}
        />
      ))}
    </div>
  );
}

function graticule(): string {
  const lines = Array.from({ length: CHART.width / 70 }, (_, at) => 70 * at + 35);
  return lines.map((at) => `M${at} 0V${CHART.height}M0 ${at}H${CHART.width}`).join('');
}

/** In a small window they lie below the chart. Arrow keys click too, but must keep the focus in view. */
function showPuzzles({ detail }: MouseEvent): void {
  if (detail > 0) document.getElementById('island')?.scrollIntoView({ block: 'nearest' });
}

interface IsleProps {
  island: Island;
  isChosen: boolean;
  hasBoat: boolean;
  onChoose: () => void;
}

function Isle({ island, isChosen, hasBoat, onChoose }: IsleProps) {
  const name = island.name as IslandName;
  const [{ at, landmark }, coast, counts] = [ISLANDS[name], coastOf(name), tally(island.stages)];
  return (
    <label class="isle" style={{ '--x': at[0] / CHART.width, '--y': at[1] / CHART.height }}>
      <input
        type="radio"
        name="island"
        value={name}
        aria-label={t('voyage.island', { name: nameOfIsland(name), ...counts })}
        checked={isChosen}
        onChange={onChoose}
        onClick={showPuzzles}
      />
      <svg viewBox="-62 -44 124 80" aria-hidden="true">
        <path class="shallows" d={coast} />
        <path class="land" d={coast} />
        {landmark.map(([paint, path]) => (
          <path key={path} class={paint} d={path} />
        ))}
        {hasBoat && (
          <g transform="translate(-44 24)">
            <path class="white" d="M0-2v-24l13 20zM-3-4v-16l-9 16z" />
            <path class="red" d="M-14-1h29l-6 8h-18z" />
          </g>
        )}
      </svg>
      <span class="isle-name">
        {nameOfIsland(name)}
        {counts.solved === counts.total && (
          <Glyph name={counts.perfect === counts.total ? 'star' : 'tick'} />
        )}
        <span class="pips">
          {island.stages.map(({ name, mark }) => (
            <span key={name} data-mark={mark} />
          ))}
        </span>
      </span>
    </label>
  );
}
