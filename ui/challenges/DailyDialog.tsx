import { useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import type { Calendar } from '../backend/generated/types';
import { t } from '../text';
import { Button, Glyph } from '../widgets/Button';
import { CopyBox } from '../widgets/CopyBox';
import { Dialog } from '../widgets/Dialog';
import { Unavailable } from '../widgets/Unavailable';
import { useAnswer } from '../widgets/use-answer';
import {
  DAY_MS,
  describeAttempt,
  describeDay,
  describePlaying,
  formatDay,
  GLYPHS,
  stateOf,
} from './days';

const A_MONDAY = 4;

export function DailyDialog() {
  const { value, error } = useAnswer(commands.calendar, []);
  const today =
    value?.today ?? Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);
  const attempt = value?.attempts.find(({ day }) => day === today);
  const streak = t('daily.streak', { count: value?.streak ?? 0 });
  const date = new Date(today * DAY_MS).toISOString().slice(0, 10);
  return (
    <Dialog title={t('daily.title')}>
      <p>{t('daily.about')}</p>
      <Unavailable error={error} />
      {value && <Month {...value} />}
      {attempt?.outcome && (
        <CopyBox
          rows={2}
          text={`${t('daily.result', { date })}\n${describeAttempt(attempt)} · ${streak}`}
        />
      )}
      <div class="answers">
        <strong id="streak">{streak}</strong>
        <Button
          look="primary"
          label={describePlaying(attempt)}
          onClick={() => commands.playDaily(today)}
        />
      </div>
    </Dialog>
  );
}

function Month({ today, attempts }: Calendar) {
  const [monthsAgo, setMonthsAgo] = useState(0);
  const now = new Date(today * DAY_MS);
  const firstOf = (later: number) =>
    Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - monthsAgo + later) / DAY_MS;
  const days = Array.from({ length: firstOf(1) - firstOf(0) }, (_, order) => firstOf(0) + order);
  return (
    <>
      <div class="toolbar spread month">
        <Button
          look="icon"
          glyph="back"
          label={t('daily.previous')}
          onClick={() => setMonthsAgo(monthsAgo + 1)}
        />
        <strong aria-live="polite">
          {formatDay(firstOf(0), { month: 'long', year: 'numeric' })}
        </strong>
        <Button
          look="icon"
          glyph="next"
          label={t('daily.next')}
          disabled={monthsAgo === 0}
          onClick={() => setMonthsAgo(monthsAgo - 1)}
        />
      </div>
      <div class="calendar">
        {[0, 1, 2, 3, 4, 5, 6].map((weekday) => (
          <small key={weekday}>{formatDay(A_MONDAY + weekday, { weekday: 'short' })}</small>
        ))}
        {days.map((day, order) => {
          const attempt = attempts.find((attempt) => attempt.day === day);
          const label = describeDay(day, attempt);
          return (
            <button
              key={day}
              type="button"
              style={{ gridColumn: ((day - A_MONDAY) % 7) + 1 }}
              data-state={attempt && stateOf(attempt)}
              aria-current={day === today && 'date'}
              aria-label={label}
              title={label}
              disabled={day > today}
              onClick={() => commands.playDaily(day)}
            >
              {order + 1}
              {attempt && <Glyph name={GLYPHS[stateOf(attempt)]} />}
            </button>
          );
        })}
      </div>
    </>
  );
}
