import { choose } from '../state/actions';
import { openDialog } from '../state/dialogs';
import { game } from '../state/game';
import { FAIR_MOST_CELLS, fitsFair, PRESET_NAMES, PRESETS, presetOf } from '../state/levels';
import { text } from '../text';
import { Button } from './Button';

export function TopBar() {
  const current = presetOf(game.value.level);
  return (
    <header class="top-bar">
      <nav class="segments" aria-label={text.levels.label}>
        {PRESET_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            title={text.levels.describe(PRESETS[name])}
            aria-pressed={name === current}
            onClick={() => choose({ level: PRESETS[name] })}
          >
            {text.levels[name]}
          </button>
        ))}
        <button
          type="button"
          aria-pressed={!current}
          onClick={() => openDialog({ kind: 'custom' })}
        >
          {text.levels.custom}
        </button>
      </nav>
      <Modes />
      <Button
        look="icon"
        glyph="menu"
        label={text.settings.title}
        onClick={() => openDialog({ kind: 'settings' })}
      />
    </header>
  );
}

function Modes() {
  const { level, mode: current, grade } = game.value;
  return (
    <nav class="segments modes" aria-label={text.modes.label}>
      {(['noGuess', 'classic', 'fair'] as const).map((mode) => {
        const [name, explanation] = text.modes[mode];
        const isTooLarge = mode === 'fair' && !fitsFair(level);
        return (
          <button
            key={mode}
            type="button"
            title={isTooLarge ? text.modes.tooLargeForFair(FAIR_MOST_CELLS) : explanation}
            aria-pressed={mode === current}
            disabled={isTooLarge}
            onClick={() => choose({ mode })}
          >
            {mode === 'noGuess' && grade ? `${name} · ${text.grades[grade][0]}` : name}
          </button>
        );
      })}
    </nav>
  );
}
