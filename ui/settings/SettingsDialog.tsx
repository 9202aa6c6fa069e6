import { useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import { longPressMs, settings } from '../shared/settings';
import { sounds } from '../sound/sounds';
import { t } from '../text';
import type { en } from '../text/en';
import { Button } from '../widgets/Button';
import { Choice } from '../widgets/Choice';
import { Dialog } from '../widgets/Dialog';
import { NameField } from '../widgets/NameField';
import { Tabs } from '../widgets/Tabs';
import { openKeys } from './HelpDialog';

const TABS = { general: General, controls: Controls, assists: Assists, speed: Speed };
type Tab = keyof typeof TABS;

export function SettingsDialog() {
  const [tab, setTab] = useState<Tab>('general');
  const Contents = TABS[tab];
  return (
    <Dialog title={t('settings.title')}>
      <div class="toolbar">
        <Tabs
          label={t('settings.title')}
          names={Object.keys(TABS) as Tab[]}
          current={tab}
          labelOf={(name) => t(`settings.tabs.${name}`)}
          onChoose={setTab}
        />
      </div>
      <div class="settings">
        <Contents />
      </div>
    </Dialog>
  );
}

function General() {
  return (
    <>
      <LanguageChoice />
      <SizeChoice name="textSize" sizes={[100, 125, 150, 200]} unit="%" />
      <ThemeChoice />
      {settings.value?.theme === 'flat' && (
        <SizeChoice name="cellSize" sizes={[16, 20, 24, 32, 40, 48]} unit="" />
      )}
      <Switch name="animation" />
      <Switch name="sound" />
      <Volume />
    </>
  );
}

function Controls() {
  return (
    <>
      <Switch name="leftClickChord" />
      <Switch name="questionMarks" />
      <Switch name="longPressFlags" />
      <LongPressLength />
      <div class="setting">
        {t('settings.keys')}
        <Button label={t('settings.changeKeys')} onClick={openKeys} />
      </div>
    </>
  );
}

function Assists() {
  return (
    <>
      <Switch name="firstClickOpening" />
      <Switch name="autoFlag" />
      <Switch name="dimFinished" />
      <Switch name="warnTooManyFlags" />
    </>
  );
}

function Speed() {
  return (
    <>
      <Choice
        name="liveFigures"
        label={t('settings.liveFigures.name')}
        explanation={t('settings.liveFigures.about')}
        options={(['off', 'clicks', 'all'] as const).map((value) => [
          value,
          t(`settings.liveFigures.${value}`),
        ])}
        chosen={settings.value?.liveFigures}
        onChoose={(liveFigures) => commands.changeSettings({ liveFigures })}
      />
      <Switch name="hideTimer" />
      <Switch name="instantRestart" />
      <div class="setting">
        {t('settings.name')}
        <NameField
          name={settings.peek()?.name ?? ''}
          onName={(name) => commands.changeSettings({ name })}
        />
      </div>
    </>
  );
}

function LanguageChoice() {
  return (
    <Choice
      name="language"
      label={t('settings.language')}
      options={
        [
          ['system', t('settings.themes.system')],
          ['en', 'English'],
          ['zh', '简体中文'],
        ] as const
      }
      chosen={settings.value?.language}
      onChoose={(language) => commands.changeSettings({ language })}
    />
  );
}

function SizeChoice({
  name,
  sizes,
  unit,
}: {
  name: 'cellSize' | 'textSize';
  sizes: number[];
  unit: string;
}) {
  return (
    <Choice
      name={name}
      label={t(`settings.${name}`)}
      options={sizes.map((size) => [String(size), `${size}${unit}`])}
      chosen={String(settings.value?.[name])}
      onChoose={(size) => commands.changeSettings({ [name]: Number(size) })}
    />
  );
}

function Switch({ name }: { name: keyof typeof en.settings.switches }) {
  return (
    <label class="setting">
      <span>
        {t(`settings.switches.${name}.name`)}
        <small>{t(`settings.switches.${name}.about`)}</small>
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
      label={t('settings.theme')}
      options={(['system', 'light', 'dark', 'contrast', 'flat'] as const).map((theme) => [
        theme,
        t(`settings.themes.${theme}`),
      ])}
      chosen={settings.value?.theme}
      onChoose={(theme) => commands.changeSettings({ theme })}
    />
  );
}

function LongPressLength() {
  const length = t('settings.longPress.length', { ms: longPressMs() });
  return (
    <label class="setting">
      <span>
        {t('settings.longPress.name')}
        <small>{t('settings.longPress.about', { length })}</small>
      </span>
      <input
        type="range"
        name="longPressMs"
        min={150}
        max={1000}
        step={50}
        value={longPressMs()}
        aria-valuetext={length}
        onInput={({ currentTarget }) =>
          commands.changeSettings({ longPressMs: currentTarget.valueAsNumber })
        }
      />
    </label>
  );
}

function Volume() {
  return (
    <label class="setting">
      {t('settings.volume')}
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
        onChange={() => sounds.play('flag')}
      />
    </label>
  );
}
