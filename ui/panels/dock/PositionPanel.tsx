import { oddsError } from '../../state/odds';
import { t } from '../../text';
import { describeSolveError } from '../../text/describe';

export function PositionPanel() {
  const error = oddsError.value;
  return (
    <section id="position" class="card panel">
      <h2>{t('position.title')}</h2>
      <p class={error && 'field-error'}>
        {error ? describeSolveError(error) : t('position.about')}
      </p>
    </section>
  );
}
