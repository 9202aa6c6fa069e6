import { commands } from '../backend/generated/commands';
import type { Placings, Verdict } from '../backend/generated/types';
import type { Coach } from '../coach/coach';
import { FinalFigures } from '../game/Figures';
import { openDialog } from '../shared/dialog';
import { settings } from '../shared/settings';
import { t } from '../text';
import { describeSeconds } from '../text/describe';
import { describeVerdict } from '../text/explain-verdict';
import { Button, Glyph } from '../widgets/Button';
import { NameField } from '../widgets/NameField';
import type { Result } from './result';

export function ResultPanel({ result, coach }: { result: Result; coach: Coach }) {
  const { id, phase, elapsedMs, finalGrade, variant, controls } = result.game;
  const { isLossUnsaved } = controls.value;
  const [summary, verdict, grade] = [result.summary.value, result.verdict.value, finalGrade.value];
  function review(): void {
    commands.watch(id);
    openDialog({ kind: 'review' });
  }
  return (
    <section id="result" class="card panel" data-outcome={phase.value}>
      <div class="row">
        <span class="badge">
          <Glyph name={phase.value === 'won' ? 'trophy' : 'wreck'} />
        </span>
        <div>
          <h2>{result.title}</h2>
          <span class="time">{describeSeconds(elapsedMs.value)}</span>
        </div>
        {grade && (
          <span class="grade" title={t(`grades.${grade}.about`)}>
            <small>{t('result.grade')}</small>
            {t(`grades.${grade}.name`)}
          </span>
        )}
        <div class="story">
          {isLossUnsaved && <p id="unsaved">{t('result.unsaved')}</p>}
          {verdict && <WhyLost verdict={verdict} coach={coach} />}
          {variant?.challenge?.kind === 'daily' && (
            <Button
              glyph="calendar"
              label={t('daily.calendar')}
              onClick={() => openDialog({ kind: 'daily' })}
            />
          )}
          {summary?.entry && <NewRecord id={summary.entry[0]} placings={summary.entry[1]} />}
        </div>
        <Button
          look="icon"
          glyph="film"
          label={t('result.watch')}
          disabled={isLossUnsaved}
          onClick={() => commands.watch(id)}
        />
        <Button
          look="icon"
          glyph="lens"
          label={t('review.title')}
          disabled={isLossUnsaved}
          onClick={review}
        />
        <Button
          look="primary"
          label={t('result.playAgain')}
          action="newGame"
          onClick={commands.newGame}
        />
      </div>
      {!isLossUnsaved && <FinalFigures summary={summary} />}
    </section>
  );
}

function NewRecord({ id, placings }: { id: number; placings: Placings }) {
  const best = (['time', 'speed', 'efficiency'] as const).find(
    (measure) => placings[measure] === 1,
  );
  if (!best && !placings.time) return null;
  return (
    <>
      <strong class={best ? 'record' : undefined}>
        {best && <Glyph name="star" />}
        {best ? t(`result.best.${best}`) : t('result.placed', { place: placings.time ?? 0 })}
      </strong>
      <NameField
        name={settings.peek()?.name ?? ''}
        onName={(name) => commands.nameRecord(id, name)}
      />
    </>
  );
}

function WhyLost({ verdict, coach }: { verdict: Verdict; coach: Coach }) {
  return (
    <>
      <p class="verdict" data-verdict={verdict.kind}>
        {describeVerdict(verdict)}
      </p>
      <Button label={t('verdict.why')} onClick={() => coach.showVerdict(verdict)} />
      <Button
        look="icon"
        glyph="undo"
        label={t('verdict.takeBack')}
        onClick={() => commands.takeBack(coach.game.id)}
      />
    </>
  );
}
