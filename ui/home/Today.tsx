import { commands } from '../backend/generated/commands';
import type { Home } from '../backend/generated/types';
import {
  describeAttempt,
  describeDay,
  describePlaying,
  formatDay,
  GLYPHS,
  stateOf,
} from '../challenges/days';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { describeSize } from '../text/describe';
import { Button, Glyph } from '../widgets/Button';
import { SmallBoard } from '../widgets/SmallBoard';

/** Scenery, and never the day's board, which stays unseen until it is played. */
const ISLAND = [
  '###~######',
  '#####*##~#',
  '~##1112*##',
  '##*10012##',
  '##21001*##',
  '#~*2111###',
  '####*###~#',
];

export function Today({ today, daily, past: { week, streak } }: Home) {
  const attemptOn = (wanted: number) => week.find(({ day }) => day === wanted);
  const attempt = attemptOn(today);
  return (
    <section class="today on-sea">
      <div class="invitation">
        <small>{formatDay(today, { weekday: 'long', month: 'long', day: 'numeric' })}</small>
        <h3>{t('home.daily')}</h3>
        <p>
          {describeSize(daily.level)}
          {daily.grade && ` · ${t(`grades.${daily.grade}.name`)}`}
        </p>
        <p id="daily-state">
          {attempt ? describeAttempt(attempt) : t(streak ? 'home.keepStreak' : 'home.startStreak')}
          {attempt?.outcome && ` · ${t('home.tomorrow')}`}
        </p>
        <div class="buttons">
          <Button
            look={attempt?.outcome ? 'plain' : 'primary'}
            label={describePlaying(attempt)}
            onClick={() => commands.playDaily(today)}
          />
          <Button label={t('daily.calendar')} onClick={() => openDialog({ kind: 'daily' })} />
        </div>
      </div>
      <SmallBoard rows={ISLAND} />
      <div class="streak">
        {streak > 0 ? (
          <p>
            <strong>{streak}</strong> {t('home.streak', { count: streak })}
          </p>
        ) : (
          <p>{t('home.pickDay')}</p>
        )}
        <div class="week">
          {[6, 5, 4, 3, 2, 1, 0].map((ago) => {
            const [day, attempt] = [today - ago, attemptOn(today - ago)];
            return (
              <button
                key={day}
                type="button"
                data-state={attempt && stateOf(attempt)}
                aria-current={ago === 0 && 'date'}
                aria-label={describeDay(day, attempt)}
                title={describeDay(day, attempt)}
                onClick={() => commands.playDaily(day)}
              >
                <span class="mark">{attempt && <Glyph name={GLYPHS[stateOf(attempt)]} />}</span>
                {formatDay(day, { weekday: 'narrow' })}
              </button>
            );
          })}
        </div>
      </div>
    </section>
  );
}
