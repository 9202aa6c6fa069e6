import { commands } from '../backend/generated/commands';
import { Figures, finalValues, type Values } from '../game/Figures';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { Button } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { Prose } from '../widgets/Prose';
import type { Result } from './result';

function valuesOf({ summary, game }: Result): Values | null {
  return summary.value && finalValues(summary.value, game.finalGrade.value);
}

/** The figures of a finished game. Their room is kept during play, so the end moves nothing. */
export function Details({ result }: { result: Result }) {
  const values = valuesOf(result);
  return (
    <section id="details" aria-label={t('result.details')}>
      <Prose>{values ? <Figures values={values} /> : <p>{t('result.detailsToCome')}</p>}</Prose>
      {values && (
        <Button
          look="quiet"
          glyph="info"
          label={t('result.meanings')}
          onClick={() => openDialog({ kind: 'figures' })}
        />
      )}
      <Button
        look="icon"
        glyph="close"
        label={t('result.hideDetails')}
        onClick={() => commands.changeSettings({ showsDetails: false })}
      />
    </section>
  );
}

export function FiguresDialog({ result }: { result: Result }) {
  const values = valuesOf(result) ?? {};
  return (
    <Dialog title={t('result.meanings')} closesOutside>
      <dl class="meanings">
        {(Object.keys(values) as (keyof Values)[]).map((figure) => (
          <div key={figure}>
            <dt>
              {t(`figures.${figure}.name`)} <strong>{values[figure]}</strong>
            </dt>
            <dd>{t(`figures.${figure}.about`)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
