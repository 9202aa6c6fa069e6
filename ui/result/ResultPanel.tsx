import { commands } from '../backend/generated/commands';
import type { Ranking } from '../backend/generated/types';
import type { Coach } from '../coach/coach';
import { DetailsButton } from '../game/DetailsButton';
import { openDialog } from '../shared/dialog';
import { settings } from '../shared/settings';
import { t } from '../text';
import { describeSeconds } from '../text/describe';
import { describeVerdict } from '../text/explain-verdict';
import { Button, Glyph } from '../widgets/Button';
import { NameField } from '../widgets/NameField';
import { Prose } from '../widgets/Prose';
import { describeRanking, describeStreak, recordOf } from './describe-ranking';
import type { Result } from './result';

export function ResultPanel({ result, coach }: { result: Result; coach: Coach }) {
  const { id, phase, elapsedMs, variant, controls } = result.game;
  const [ranking, verdict] = [result.summary.value?.ranking, result.verdict.value];
  return (
    <section id="result" class="message" data-outcome={phase.value}>
      <Prose>
        <div class="story">
          <div class="headline">
            <h2>{result.title}</h2>
            <span class="time">{describeSeconds(elapsedMs.value)}</span>
            {ranking && <Honours ranking={ranking} />}
          </div>
          {controls.value.isLossUnsaved && <p id="unsaved">{t('result.unsaved')}</p>}
          {verdict && (
            <p class="verdict" data-verdict={verdict.kind}>
              {describeVerdict(verdict)}
            </p>
          )}
          {ranking && <p>{describeRanking(ranking)}</p>}
        </div>
      </Prose>
      <div class="message-buttons">
        {ranking && (ranking.placings.time || recordOf(ranking)) && (
          <NameField
            name={settings.peek()?.name ?? ''}
            onName={(name) => commands.nameRecord(ranking.id, name)}
          />
        )}
        {verdict && (
          <>
            <Button label={t('verdict.why')} onClick={() => coach.showVerdict(verdict)} />
            <Button
              look="quiet"
              label={t('verdict.takeBack')}
              onClick={() => commands.takeBack(id)}
            />
          </>
        )}
        {variant?.challenge?.kind === 'daily' && phase.value === 'won' && (
          <Button label={t('daily.calendar')} onClick={() => openDialog({ kind: 'daily' })} />
        )}
        <DetailsButton />
        <Button
          look="primary"
          label={t('result.playAgain')}
          action="newGame"
          onClick={commands.newGame}
        />
      </div>
    </section>
  );
}

function Honours({ ranking }: { ranking: Ranking }) {
  const [record, streak] = [recordOf(ranking), describeStreak(ranking)];
  return (
    <>
      {record && (
        <strong class="record">
          <Glyph name="star" />
          {t(`result.best.${record}`)}
        </strong>
      )}
      {streak && (
        <span class="days">
          <Glyph name="flame" />
          {streak}
        </span>
      )}
    </>
  );
}
