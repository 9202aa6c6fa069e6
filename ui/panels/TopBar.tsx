import { chooseLevel } from '../state/actions';
import { openDialog } from '../state/dialogs';
import { game } from '../state/game';
import { PRESET_NAMES, PRESETS, presetOf } from '../state/levels';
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
            onClick={() => chooseLevel(PRESETS[name])}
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
      <Button
        look="icon"
        glyph="menu"
        label={text.settings.title}
        onClick={() => openDialog({ kind: 'settings' })}
      />
    </header>
  );
}
