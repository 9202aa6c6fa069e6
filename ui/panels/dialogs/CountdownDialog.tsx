import { useState } from 'preact/hooks';
import { currentKind, limitTime } from '../../state/actions';
import { limitSeconds } from '../../state/game';
import { wholeNumber } from '../../state/levels';
import { t } from '../../text';
import { describeLevel } from '../../text/describe';
import { Button } from '../Button';
import { Tabs } from '../Tabs';
import { Dialog } from './Dialog';

const USUAL_LIMITS = [15, 30, 60, 120, 300, 600];
const RANGE = { min: 1, max: 86_400 };
const EASY_SECONDS_A_MINE = 2.5;

export function CountdownDialog() {
  const { level } = currentKind().variant;
  const suggested = USUAL_LIMITS.find((limit) => limit >= level.mines * EASY_SECONDS_A_MINE) ?? 600;
  const [typed, setTyped] = useState(String(limitSeconds.value ?? suggested));
  const seconds = wholeNumber(typed);
  const isValid = seconds >= RANGE.min && seconds <= RANGE.max;
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (isValid) limitTime(seconds);
  }
  return (
    <Dialog title={t('countdown.title')}>
      <form onSubmit={submit}>
        <p>{t('countdown.about', { board: describeLevel(level) })}</p>
        <div class="field">
          <label for="limit">{t('countdown.seconds')}</label>
          <input
            id="limit"
            name="seconds"
            inputMode="numeric"
            autocomplete="off"
            value={typed}
            aria-invalid={!isValid}
            aria-describedby="limit-range"
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <small id="limit-range" class={isValid ? undefined : 'field-error'}>
            {t(isValid ? 'custom.range' : 'custom.outOfRange', RANGE)}
          </small>
        </div>
        <div class="toolbar">
          <Tabs
            label={t('countdown.seconds')}
            names={USUAL_LIMITS}
            current={seconds}
            labelOf={String}
            onChoose={(limit) => setTyped(String(limit))}
          />
        </div>
        <div class="answers">
          {limitSeconds.value && (
            <Button label={t('countdown.leave')} onClick={() => limitTime(undefined)} />
          )}
          <button type="submit" class="button primary">
            {t('custom.start')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
