import { computed } from '@preact/signals';
import { choose } from '../state/actions';
import { openDialog } from '../state/dialogs';
import { game } from '../state/game';
import { FAIR_MOST_CELLS, fitsFair, PRESET_NAMES, PRESETS, presetOf } from '../state/levels';
import { t } from '../text';
import { describeSize } from '../text/describe';
import { Button } from './Button';

/** An exercise or a position has no level or mode. */
const isGame = computed(() => ['play', 'replay'].includes(game.value.role.kind));

export function TopBar() {
  const current = presetOf(game.value.level);
  return (
    <header class="top-bar">
      <nav class="segments" aria-label={t('levels.label')}>
        {PRESET_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            title={describeSize(PRESETS[name])}
            aria-pressed={isGame.value && name === current}
            onClick={() => choose({ level: PRESETS[name] })}
          >
            {t(`levels.${name}`)}
          </button>
        ))}
        <button
          type="button"
          aria-pressed={isGame.value && !current}
          onClick={() => openDialog({ kind: 'custom' })}
        >
          {t('levels.custom')}
        </button>
      </nav>
      <Modes />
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

function Modes() {
  const { level, mode: current, grade } = game.value;
  return (
    <nav class="segments modes" aria-label={t('modes.label')}>
      {(['noGuess', 'classic', 'fair'] as const).map((mode) => {
        const [name, explanation] = [t(`modes.${mode}.name`), t(`modes.${mode}.about`)];
        const isTooLarge = mode === 'fair' && !fitsFair(level);
        return (
          <button
            key={mode}
            type="button"
            title={
              isTooLarge ? t('modes.tooLargeForFair', { cells: FAIR_MOST_CELLS }) : explanation
            }
            aria-pressed={isGame.value && mode === current}
            disabled={isTooLarge}
            onClick={() => choose({ mode })}
          >
            {mode === 'noGuess' && grade ? `${name} · ${t(`grades.${grade}.name`)}` : name}
          </button>
        );
      })}
    </nav>
  );
}
