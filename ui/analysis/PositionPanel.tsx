import { catalogue } from '../backend/catalogue';
import { commands } from '../backend/generated/commands';
import type { TypedLevel } from '../backend/generated/types';
import type { Odds } from '../coach/odds';
import type { Game } from '../game/game';
import { LEVEL_FIELDS, typedLevel } from '../game/typed-level';
import { t } from '../text';
import { describeShape } from '../text/describe';
import { describeCommandError } from '../text/errors';
import { Tabs } from '../widgets/Tabs';
import { brush, NUMBERS } from './brush';

export function PositionPanel({ game, odds }: { game: Game; odds: Odds }) {
  if (game.role.kind !== 'position') return null;
  const { width, height, shape, largestNumber } = game.role;
  const error = odds.error.value;
  const typed = typedLevel({ width, height, shape, mines: game.mines });
  const shapes = catalogue.value.shapes.flatMap(({ name, wrapped }) =>
    (wrapped ? [false, true] : [false]).map((wraps) => ({ name, wraps })),
  );
  async function resize(
    change: Partial<TypedLevel>,
    input: HTMLInputElement | HTMLSelectElement,
  ): Promise<void> {
    const check = await commands.checkLevel({ ...typed, ...change }, null);
    const wrong = LEVEL_FIELDS.find((name) => check[name].value === null);
    input.setCustomValidity(
      wrong ? `${t(`custom.${wrong}`)}: ${t('custom.outOfRange', { ...check[wrong] })}` : '',
    );
    if (input.reportValidity() && check.level) commands.resizePosition(game.id, check.level);
    else if (change.shape) input.value = describeShape(shape);
  }
  return (
    <section id="position" class="panel" aria-label={t('position.title')}>
      <div class="row">
        <Tabs
          label={t('position.brush')}
          names={[null, '.', 'F', ...NUMBERS.slice(0, largestNumber + 1)]}
          current={brush.value}
          labelOf={(name) =>
            name === null
              ? t('position.ask')
              : name === '.'
                ? t('position.covered')
                : name === 'F'
                  ? t('position.flag')
                  : String(NUMBERS.indexOf(name))
          }
          onChoose={(name) => {
            brush.value = name;
          }}
        />
        {LEVEL_FIELDS.map((field) => (
          <label key={field} class="short-field">
            {t(`custom.${field}`)}
            <input
              name={field}
              inputMode="numeric"
              autocomplete="off"
              defaultValue={typed[field]}
              onChange={({ currentTarget }) =>
                resize({ [field]: currentTarget.value }, currentTarget)
              }
            />
          </label>
        ))}
      </div>
      <div class="row">
        <p class={error && 'field-error'}>
          {error
            ? describeCommandError(error)
            : t(brush.value ? 'position.aboutDrawing' : 'position.about')}
        </p>
        <select
          name="shape"
          aria-label={t('shapes.label')}
          value={describeShape(shape)}
          onChange={({ currentTarget }) =>
            resize({ shape: shapes[currentTarget.selectedIndex] ?? shape }, currentTarget)
          }
        >
          {shapes.map(describeShape).map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </div>
    </section>
  );
}
