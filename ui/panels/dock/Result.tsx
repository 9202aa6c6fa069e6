import { useEffect } from 'preact/hooks';
import { coach, commands } from '../../backend';
import type { Placings } from '../../backend/types';
import { newGame } from '../../state/actions';
import { announce } from '../../state/announcer';
import { openDialog } from '../../state/dialogs';
import { elapsedMs, finalGrade, game, isDaily, limitSeconds, phase } from '../../state/game';
import { showVerdict } from '../../state/hints';
import { reviewGame } from '../../state/review';
import { settings } from '../../state/settings';
import { t } from '../../text';
import { describeSeconds } from '../../text/describe';
import { describeVerdict } from '../../text/explain';
import { Button, Glyph } from '../Button';
import { NameField } from '../NameField';
import { useAnswer } from '../use-answer';
import { FinalFigures } from './Figures';

export function Result() {
  const { id } = game.value;
  const outcome = phase.value === 'won' ? 'won' : 'lost';
  const isOutOfTime =
    outcome === 'lost' &&
    elapsedMs.value >= 1000 * (limitSeconds.value ?? Number.POSITIVE_INFINITY);
  const summary = useAnswer(() => commands.summary(id), [id]).value;
  return (
    <section id="result" class="card panel" data-outcome={outcome}>
      <div class="row">
        <span class="badge">
          <Glyph name={outcome === 'won' ? 'trophy' : 'wreck'} />
        </span>
        <div>
          <h2>{isOutOfTime ? t('countdown.outOfTime') : t(`result.${outcome}`)}</h2>
          <span class="time">{describeSeconds(elapsedMs.value)}</span>
        </div>
        {finalGrade.value && (
          <span class="grade" title={t(`grades.${finalGrade.value}.about`)}>
            <small>{t('result.grade')}</small>
            {t(`grades.${finalGrade.value}.name`)}
          </span>
        )}
        <div class="story">
          {outcome === 'lost' && <Verdict />}
          {isDaily.value && (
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
          onClick={() => commands.watch(id)}
        />
        <Button look="icon" glyph="lens" label={t('review.title')} onClick={reviewGame} />
        <Button look="primary" label={t('result.playAgain')} action="newGame" onClick={newGame} />
      </div>
      <FinalFigures summary={summary} />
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
      <NameField id={id} name={settings.peek()?.name ?? ''} />
    </>
  );
}

/** The result comes back after each explanation, but is read out only once. */
let announced: number | undefined;

function Verdict() {
  const { id } = game.value;
  const verdict = useAnswer(() => coach.verdict(id), [id]).value;
  useEffect(() => {
    if (verdict === undefined || announced === id) return;
    announced = id;
    announce(
      verdict ? `${t('result.lost')} ${describeVerdict(verdict)}` : t('countdown.outOfTime'),
    );
  }, [id, verdict]);
  if (!verdict) return null;
  return (
    <>
      <p class="verdict" data-verdict={verdict.kind}>
        {describeVerdict(verdict)}
      </p>
      <Button label={t('verdict.why')} onClick={() => showVerdict(verdict)} />
      <Button
        look="icon"
        glyph="undo"
        label={t('verdict.takeBack')}
        onClick={() => commands.branch({ game: id })}
      />
    </>
  );
}
