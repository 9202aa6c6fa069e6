import { commands } from '../backend/generated/commands';
import type { Level } from '../backend/generated/types';
import type { Odds } from '../coach/odds';
import type { Game } from '../game/game';
import { LEVEL_FIELDS, typedLevel } from '../game/typed-level';
import { t } from '../text';
import { describeCommandError } from '../text/errors';
import { Tabs } from '../widgets/Tabs';
import { BRUSHES, brush } from './brush';

export function PositionPanel({ game, odds }: { game: Game; odds: Odds }) {
  const error = odds.error.value;
  const typed = typedLevel({
    width: game.tiles.width,
    height: game.tiles.height,
    mines: game.mines,
  });
  async function resize(field: keyof Level, input: HTMLInputElement): Promise<void> {
    const check = await commands.checkLevel({ ...typed, [field]: input.value }, null);
    const wrong = LEVEL_FIELDS.find((name) => check[name].value === null);
    input.setCustomValidity(
      wrong ? `${t(`custom.${wrong}`)}: ${t('custom.outOfRange', { ...check[wrong] })}` : '',
    );
    if (input.reportValidity() && check.level) commands.resizePosition(game.id, check.level);
  }
  return (
    <section id="position" class="panel" aria-label={t('position.title')}>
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
        {LEVEL_FIELDS.map((field) => (
          <label key={field} class="short-field">
            {t(`custom.${field}`)}
            <input
              name={field}
              inputMode="numeric"
              autocomplete="off"
              defaultValue={typed[field]}
              onChange={({ currentTarget }) => resize(field, currentTarget)}
            />
          </label>
        ))}
      </div>
      <p class={error && 'field-error'}>
        {error
          ? describeCommandError(error)
          : t(brush.value ? 'position.aboutDrawing' : 'position.about')}
      </p>
    </section>
  );
}
