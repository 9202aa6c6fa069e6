import { useState } from 'preact/hooks';
import { choose } from '../../state/actions';
import { game } from '../../state/game';
import { checkLevel, FAIR_MOST_CELLS, fitsFair } from '../../state/levels';
import { t } from '../../text';
import { Dialog } from './Dialog';

export function CustomDialog() {
  const [typed, setTyped] = useState(() => {
    const { width, height, mines } = game.value.level;
    return { width: String(width), height: String(height), mines: String(mines) };
  });
  const { level, ranges, wrong } = checkLevel(typed);
  const isTooLarge = wrong.length === 0 && game.value.mode === 'fair' && !fitsFair(level);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (wrong[0]) document.getElementsByName(wrong[0])[0]?.focus();
    else if (!isTooLarge) choose({ level });
  }

  return (
    <Dialog title={t('custom.title')}>
      <form onSubmit={submit}>
        {(['width', 'height', 'mines'] as const).map((field) => {
          const isWrong = wrong.includes(field);
          return (
            <div key={field} class="field">
              <label for={`custom-${field}`}>{t(`custom.${field}`)}</label>
              <input
                id={`custom-${field}`}
                name={field}
                inputMode="numeric"
                autocomplete="off"
                onFocus={({ currentTarget }) => currentTarget.select()}
                value={typed[field]}
                aria-invalid={isWrong}
                aria-describedby={`${field}-range`}
                onInput={({ currentTarget }) =>
                  setTyped({ ...typed, [field]: currentTarget.value })
                }
              />
              <small id={`${field}-range`} class={isWrong ? 'field-error' : undefined}>
                {t(isWrong ? 'custom.outOfRange' : 'custom.range', { ...ranges[field] })}
              </small>
            </div>
          );
        })}
        {isTooLarge && (
          <p class="field-error">{t('modes.tooLargeForFair', { cells: FAIR_MOST_CELLS })}</p>
        )}
        <div class="answers">
          <small>
            {wrong.length === 0 &&
              t('custom.density', {
                percent: ((100 * level.mines) / (level.width * level.height)).toFixed(1),
              })}
          </small>
          <button type="submit" class="button primary">
            {t('custom.start')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
