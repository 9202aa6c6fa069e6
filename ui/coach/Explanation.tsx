import { t } from '../text';
import { Button } from '../widgets/Button';
import { Prose } from '../widgets/Prose';
import type { Coach } from './coach';
import type { Odds } from './odds';

export function Explanation({ coach, odds }: { coach: Coach; odds: Odds }) {
  const { explanation, currentPage, pageNumber, game } = coach;
  if (!explanation.value || !currentPage.value) return null;
  const { pages, explainFlags } = explanation.value;
  const { title, text } = currentPage.value;
  const isLast = pageNumber.value === pages.length - 1;
  return (
    <section id="explanation" class="message" aria-label={t('hint.label')}>
      <Prose>
        {title && <strong class="chip">{title}</strong>}
        <p class="sentence">{text}</p>
      </Prose>
      <div class="message-buttons">
        {explainFlags && title && (
          <Button look="quiet" label={t('hint.explainFlags')} onClick={explainFlags} />
        )}
        {!game.isOver.value && game.role.kind !== 'position' && (
          <Button
            look="icon"
            glyph="percent"
            label={t('hint.odds')}
            pressed={odds.isOn.value}
            onClick={() => odds.toggleOver(coach)}
          />
        )}
        <Button
          look="icon"
          glyph="back"
          label={t('hint.previous')}
          disabled={pageNumber.value === 0}
          onClick={() => coach.turnPage(-1)}
        />
        <small>{t('hint.progress', { page: pageNumber.value + 1, pages: pages.length })}</small>
        <Button
          id="next-page"
          look="primary"
          label={t('hint.next')}
          action="hint"
          disabled={isLast}
          onClick={() => coach.turnPage(1)}
        />
        <Button look="icon" glyph="close" label={t('close')} onClick={() => coach.close()} />
      </div>
    </section>
  );
}
