import { commands } from '../../backend';
import type { Placings } from '../../backend/types';
import { newGame } from '../../state/actions';
import { openDialog } from '../../state/dialogs';
import { elapsedMs, finalGrade, game, phase } from '../../state/game';
import { settings } from '../../state/settings';
import { t } from '../../text';
import { describeSeconds } from '../../text/describe';
import { Button, Glyph } from '../Button';
import { NameField } from '../NameField';
import { useAnswer } from '../use-answer';
import { FinalFigures } from './Figures';

export function Result() {
  const { id } = game.value;
  const outcome = phase.value === 'won' ? 'won' : 'lost';
  const summary = useAnswer(() => commands.summary(id), [id]).value;
  return (
    <section id="result" class="card panel" data-outcome={outcome}>
      <div class="row">
        <span class="badge">
          <Glyph name={outcome === 'won' ? 'trophy' : 'wreck'} />
        </span>
        <div>
          <h2>{t(`result.${outcome}`)}</h2>
          <span class="time">{describeSeconds(elapsedMs.value)}</span>
        </div>
        {finalGrade.value && (
          <span class="grade" title={t(`grades.${finalGrade.value}.about`)}>
            <small>{t('result.grade')}</small>
            {t(`grades.${finalGrade.value}.name`)}
          </span>
        )}
        <div class="story">
          {summary?.entry && <NewRecord id={summary.entry[0]} placings={summary.entry[1]} />}
        </div>
        <Button
          look="icon"
          glyph="film"
          label={t('result.watch')}
          onClick={() => commands.watch(id)}
        />
        <Button
          look="icon"
          glyph="share"
          label={t('share.title')}
          onClick={() => openDialog({ kind: 'share' })}
        />
        <Button look="primary" label={t('result.playAgain')} shortcut="F2" onClick={newGame} />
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
