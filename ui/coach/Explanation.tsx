import { t } from '../text';
import { Button, Glyph } from '../widgets/Button';
import type { Coach } from './coach';
import type { Odds } from './odds';

export function Explanation({ coach, odds }: { coach: Coach; odds: Odds }) {
  const { explanation, currentPage, pageNumber, game } = coach;
  if (!explanation.value || !currentPage.value) return null;
  const { pages, explainFlags } = explanation.value;
  const { title, text } = currentPage.value;
  const isLast = pageNumber.value === pages.length - 1;
  return (
    <section id="explanation" class="card panel" aria-label={t('hint.label')}>
      <div class="row">
        <span class="badge">
          <Glyph name="bulb" />
        </span>
        <div class="telling">
          <small>
            {t('hint.progress', { page: pageNumber.value + 1, pages: pages.length })}
            {title && <strong class="chip">{title}</strong>}
          </small>
          <p>{text}</p>
        </div>
        {explainFlags && title && <Button label={t('hint.explainFlags')} onClick={explainFlags} />}
        {!game.isOver.value && game.role.kind !== 'position' && (
          <Button
            look="icon"
            glyph="percent"
            label={t('hint.odds')}
            pressed={odds.isOn.value}
            onClick={() => odds.toggle()}
          />
        )}
        <Button
          look="icon"
          glyph="back"
          label={t('hint.previous')}
          disabled={pageNumber.value === 0}
          onClick={() => coach.turnPage(-1)}
        />
        <Button
          look="primary"
          label={t('hint.next')}
          disabled={isLast}
          onClick={() => coach.turnPage(1)}
        />
        <Button look="icon" glyph="close" label={t('close')} onClick={() => coach.close()} />
      </div>
    </section>
  );
}
