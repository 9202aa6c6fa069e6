import { computed, type ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { t } from '../text';
import { clockTime } from '../text/time';
import { Glyph } from '../widgets/Button';
import type { Game } from './game';

const HIDDEN_TIME = '--:--:--';

/** The timer between the two counters. */
export function Instruments({ game }: { game: Game }) {
  // A counter has one more place than digits, for a minus sign.
  const digits = String(game.tiles.codes.length).length + 1;
  return (
    <div class="instruments" style={{ '--digits': digits }}>
      <Counter id="mines-left" label={t('counters.minesLeft')} value={game.minesLeft} />
      <Timer ms={game.timerMs} />
      <Counter id="unopened" label={t('counters.unopened')} value={game.unopened} />
    </div>
  );
}

function Counter(props: { id: string; label: string; value: ReadonlySignal<number> }) {
  return (
    <div class={`counter ${props.id}`} title={props.label}>
      <span class="counter-icon" role="img" aria-label={props.label}>
        {props.id === 'mines-left' && <Glyph name="flag" />}
      </span>
      <span id={props.id} class="counter-value">
        {props.value}
      </span>
    </div>
  );
}

/** Orbitron's digits differ in width, so each gets a box of its own. */
function Timer({ ms }: { ms: ReadonlySignal<number | undefined> }) {
  // Signals for each symbol, so that a tick changes one text node and renders nothing.
  const symbols = useMemo(() => {
    const time = computed(() => (ms.value === undefined ? HIDDEN_TIME : clockTime(ms.value)));
    return [...HIDDEN_TIME].map((_, at) => {
      const fromEnd = at - HIDDEN_TIME.length;
      return {
        text: computed(() => time.value.at(fromEnd)),
        isLeading: computed(() => fromEnd < -1 && /^[0:]+$/.test(time.value.slice(0, fromEnd + 1))),
      };
    });
  }, [ms]);
  return (
    <div id="timer" role="timer" aria-label={t('counters.timer')}>
      {symbols.map(({ text, isLeading }, at) => (
        <span key={at} class={at % 3 === 2 ? 'colon' : 'digit'} data-leading={isLeading}>
          {text}
        </span>
      ))}
    </div>
  );
}
