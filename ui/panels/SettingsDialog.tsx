import { commands } from '../backend';
import { playClip } from '../sound/cues';
import { settings } from '../state/settings';
import { text } from '../text';
import { Dialog } from './Dialog';

export function SettingsDialog() {
  return (
    <Dialog title={text.settings.title}>
      <h3>{text.settings.lookAndSound}</h3>
      <ThemeChoice />
      <Switch name="animation" />
      <Switch name="sound" />
      <Volume />
      <h3>{text.settings.play}</h3>
      <Switch name="questionMarks" />
      <Switch name="leftClickChord" />
      <Switch name="firstClickOpening" />
    </Dialog>
  );
}

function Switch({ name }: { name: keyof typeof text.settings.switches }) {
  const [label, explanation] = text.settings.switches[name];
  return (
    <label class="setting">
      <span>
        {label}
        {explanation && <small>{explanation}</small>}
      </span>
      <input
        type="checkbox"
        name={name}
        checked={settings.value?.[name]}
        onChange={({ currentTarget }) => commands.changeSettings({ [name]: currentTarget.checked })}
      />
    </label>
  );
}

function ThemeChoice() {
  return (
    <div class="setting" role="radiogroup" aria-label={text.settings.theme}>
      {text.settings.theme}
      <div class="segments">
        {(['system', 'light', 'dark'] as const).map((theme) => (
          <label key={theme}>
            <input
              type="radio"
              name="theme"
              value={theme}
              checked={settings.value?.theme === theme}
              onChange={() => commands.changeSettings({ theme })}
            />
            {text.settings.themes[theme]}
          </label>
        ))}
      </div>
    </div>
  );
}

function Volume() {
  return (
    <label class="setting">
      {text.settings.volume}
      <input
        type="range"
        name="volume"
        min={0}
        max={100}
        step={5}
        value={settings.value?.volume}
        disabled={!settings.value?.sound}
        onInput={({ currentTarget }) =>
          commands.changeSettings({ volume: currentTarget.valueAsNumber })
        }
        onChange={() => playClip('flag')}
      />
    </label>
  );
}
