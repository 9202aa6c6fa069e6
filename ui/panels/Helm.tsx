import { computed, type ReadonlySignal } from '@preact/signals';
import { commands } from '../backend';
import {
  hasBeenTouched,
  isSwapped,
  newGame,
  retry,
  togglePause,
  toggleSwap,
} from '../state/actions';
import {
  elapsedMs,
  game,
  isDealt,
  isOver,
  isPlay,
  limitSeconds,
  minesLeft,
  phase,
  practice,
  unopened,
} from '../state/game';
import { hint } from '../state/hints';
import { showsOdds, toggleOdds } from '../state/odds';
import { settings } from '../state/settings';
import { t } from '../text';
import { clockTime } from '../text/time';
import { Button } from './Button';

/** The counters and the controls of the game in hand. */
export function Helm() {
  const isPaused = phase.value === 'paused';
  const {
    level: { width, height },
    hasParked,
    role,
    challenge,
  } = game.value;
  // One more than the digits, for a minus sign.
  const digits = String(width * height).length + 1;
  return (
    <div class="helm">
      <div class="controls">
        {hasParked && (
          <Button
            look="primary"
            glyph="back"
            label={t('controls.comeBack')}
            onClick={commands.comeBack}
          />
        )}
        <Button glyph="new" label={t('controls.newGame')} action="newGame" onClick={newGame} />
      </div>
      <div class="instruments" style={{ '--places': digits }}>
        <Counter id="mines-left" label={t('counters.minesLeft')} value={minesLeft} />
        <Timer />
        <Counter id="unopened" label={t('counters.unopened')} value={unopened} />
      </div>
      <div class="controls">
        <Button
          look="icon"
          glyph="retry"
          label={t('controls.retry')}
          disabled={role.kind !== 'replay' && !(isPlay.value && isDealt.value)}
          onClick={retry}
        />
        <Button
          look="icon"
          glyph={isPaused ? 'play' : 'pause'}
          label={isPaused ? t('controls.resume') : t('controls.pause')}
          action="pause"
          disabled={!isPlay.value || (!isPaused && phase.value !== 'playing')}
          onClick={togglePause}
        />
        <Button
          look="icon"
          glyph="bulb"
          label={t('hint.label')}
          action="hint"
          disabled={isOver.value || isPaused}
          onClick={hint}
        />
        {showsOdds.value && (
          <Button look="icon" glyph="percent" label={t('hint.odds')} pressed onClick={toggleOdds} />
        )}
        {(settings.value?.flagSwitch || hasBeenTouched.value || isSwapped.value) && (
          <Button
            look="icon"
            glyph="flag"
            label={t('controls.swap')}
            action="swap"
            pressed={isSwapped.value}
            onClick={toggleSwap}
          />
        )}
        {challenge && <span class="chip">{t(`${challenge.kind}.title`)}</span>}
        {practice.value && (
          <span id="practice" class="chip" title={t(`practice.${practice.value}`)}>
            {t('practice.label')}
          </span>
        )}
      </div>
    </div>
  );
}

function Counter(props: { id: string; label: string; value: ReadonlySignal<number> }) {
  return (
    <div class={`counter ${props.id}`} title={props.label}>
      <span class="counter-icon" role="img" aria-label={props.label} />
      <span id={props.id} class="counter-value">
        {props.value}
      </span>
    </div>
  );
}

const time = computed(() => {
  const isHidden = settings.value?.hideTimer && isPlay.value && !isOver.value;
  const limit = limitSeconds.value;
  const ms = limit
    ? 1000 * Math.max(0, limit - Math.floor(elapsedMs.value / 1000))
    : elapsedMs.value;
  return isHidden ? '--:--:--' : clockTime(ms);
});

/** A signal for each place, so that a tick changes one text node and renders nothing. */
const places = [...time.value].map((_, place) => computed(() => time.value.at(place - 8)));

/** Orbitron's digits differ in width, so each gets a box of its own. */
function Timer() {
  return (
    <div id="timer" role="timer" aria-label={t('counters.timer')}>
      {places.map((symbol, place) => (
        <span key={place} class={place % 3 === 2 ? 'colon' : 'digit'}>
          {symbol}
        </span>
      ))}
    </div>
  );
}
