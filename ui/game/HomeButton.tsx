import { commands } from '../backend/generated/commands';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { Glyph } from '../widgets/Button';
import { useAnswer } from '../widgets/use-answer';
import type { Game } from './game';

/** Carries the Daily's streak, and a dot while today's board waits. */
export function HomeButton({ game }: { game: Game }) {
  const calendar = useAnswer(commands.calendar, [game.id, game.controls.value.canReview]).value;
  const isWaiting =
    calendar &&
    game.variant?.challenge?.kind !== 'daily' &&
    !calendar.attempts.some(({ day, outcome }) => day === calendar.today && outcome);
  const streak = calendar?.streak ?? 0;
  const news = [
    isWaiting && t('controls.dailyWaits'),
    streak > 0 && t('result.days', { count: streak }),
  ];
  return (
    <button
      id="home-button"
      type="button"
      class="button quiet"
      aria-label={t('controls.home')}
      title={news.filter(Boolean).join(' · ') || t('controls.home')}
      data-waiting={isWaiting}
      onClick={() => openDialog({ kind: 'home' })}
    >
      <Glyph name="home" />
      {streak > 0 && (
        <span class="days">
          <Glyph name="flame" />
          {streak}
        </span>
      )}
    </button>
  );
}
