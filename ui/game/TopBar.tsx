import { catalogue, presetOf } from '../backend/catalogue';
import { commands } from '../backend/generated/commands';
import type { Controls } from '../backend/generated/types';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { describeSize } from '../text/describe';
import { Button } from '../widgets/Button';
import type { Game } from './game';

/** The player's choices for the next game, whatever is on the board. */
export function TopBar({ game }: { game: Game }) {
  const controls = game.controls.value;
  const chosen = presetOf(controls.next.level);
  return (
    <header class="top-bar">
      <nav class="segments" aria-label={t('levels.label')}>
        {catalogue.value.presets.map(({ name, level }) => (
          <button
            key={name}
            type="button"
            title={describeSize(level)}
            aria-pressed={name === chosen}
            onClick={() => commands.chooseLevel(level)}
          >
            {t(`levels.${name}`)}
          </button>
        ))}
        <button type="button" aria-pressed={!chosen} onClick={() => openDialog({ kind: 'custom' })}>
          {t('levels.custom')}
        </button>
      </nav>
      <Modes {...controls} />
      <Button glyph="more" label={t('more.title')} onClick={() => openDialog({ kind: 'more' })} />
      <Button
        look="icon"
        glyph="menu"
        label={t('settings.title')}
        onClick={() => openDialog({ kind: 'settings' })}
      />
    </header>
  );
}

function Modes({ next: { mode: chosen, grade }, modes }: Controls) {
  const tooLarge = t('modes.tooLargeForFair', { cells: catalogue.value.fairMostCells });
  return (
    <nav class="segments modes" aria-label={t('modes.label')}>
      {(['noGuess', 'classic', 'fair'] as const).map((mode) => {
        const name = t(`modes.${mode}.name`);
        return (
          <button
            key={mode}
            type="button"
            title={modes.includes(mode) ? t(`modes.${mode}.about`) : tooLarge}
            aria-pressed={mode === chosen}
            disabled={!modes.includes(mode)}
            onClick={() => commands.chooseMode(mode)}
          >
            {mode === 'noGuess' && grade ? `${name} · ${t(`grades.${grade}.name`)}` : name}
          </button>
        );
      })}
    </nav>
  );
}
