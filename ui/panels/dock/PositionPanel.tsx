import { coach } from '../../backend';
import { BRUSHES, brush } from '../../state/analysis';
import { game } from '../../state/game';
import { checkLevel, type LevelField } from '../../state/levels';
import { oddsError } from '../../state/odds';
import { t } from '../../text';
import { describeSolveError } from '../../text/describe';
import { Tabs } from '../Tabs';

export function PositionPanel() {
  const error = oddsError.value;
  const { level } = game.value;
  function resize(field: LevelField, input: HTMLInputElement): void {
    const typed = {
      width: String(level.width),
      height: String(level.height),
      mines: String(level.mines),
    };
    const checked = checkLevel({ ...typed, [field]: input.value });
    const [wrong] = checked.wrong;
    input.setCustomValidity(
      wrong
        ? `${t(`custom.${wrong}`)}: ${t('custom.outOfRange', { ...checked.ranges[wrong] })}`
        : '',
    );
    if (input.reportValidity()) coach.analyse(checked.level);
  }
  return (
    <section id="position" class="card panel" aria-label={t('position.title')}>
      <div class="row">
        <Tabs
          label={t('position.brush')}
          names={BRUSHES}
          current={brush.value}
          labelOf={(name) =>
            name === null
              ? t('position.ask')
              : name === '.'
                ? t('position.covered')
                : name === 'F'
                  ? t('position.flag')
                  : name
          }
          onChoose={(name) => {
            brush.value = name;
          }}
        />
        {(['width', 'height', 'mines'] as const).map((field) => (
          <label key={field} class="short-field">
            {t(`custom.${field}`)}
            <input
              name={field}
              inputMode="numeric"
              autocomplete="off"
              defaultValue={String(level[field])}
              onChange={({ currentTarget }) => resize(field, currentTarget)}
            />
          </label>
        ))}
      </div>
      <p class={error && 'field-error'}>
        {error
          ? describeSolveError(error)
          : t(brush.value ? 'position.aboutDrawing' : 'position.about')}
      </p>
    </section>
  );
}
