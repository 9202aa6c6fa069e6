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

/** The figures of a finished game. They take no room from a game in play. */
export function Details({ result }: { result: Result }) {
  const values = valuesOf(result);
  if (!values) return null;
  return (
    <section id="details" aria-label={t('result.details')}>
      <Prose>
        <Figures values={values} />
      </Prose>
      <Button
        look="quiet"
        glyph="info"
        label={t('result.meanings')}
        onClick={() => openDialog({ kind: 'figures' })}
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
