import { commands } from '../backend';
import { playClip } from '../sound/cues';
import { chooseGrade } from '../state/actions';
import { settings } from '../state/settings';
import { text } from '../text';
import { Choice } from './Choice';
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
      <GradeChoice />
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
    <Choice
      name="theme"
      label={text.settings.theme}
      options={(['system', 'light', 'dark'] as const).map((theme) => [
        theme,
        text.settings.themes[theme],
      ])}
      chosen={settings.value?.theme}
      onChoose={(theme) => commands.changeSettings({ theme })}
    />
  );
}

function GradeChoice() {
  const chosen = settings.value?.grade;
  return (
    <Choice
      name="grade"
      label={text.settings.grade}
      explanation={text.grades[chosen ?? 'any'][1]}
      options={([null, 'basic', 'pairs', 'chains', 'counting'] as const).map((grade) => [
        grade,
        text.grades[grade ?? 'any'][0],
      ])}
      chosen={chosen}
      onChoose={chooseGrade}
    />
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
