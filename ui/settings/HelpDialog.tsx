import { useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import { keyName } from '../shared/key-names';
import { ACTIONS, type Action, KEY_SETS, keyOf, rebind, STANDARD_KEYS } from '../shared/keymap';
import { keymap } from '../shared/settings';
import { t } from '../text';
import { CopyBox } from '../widgets/CopyBox';
import { Dialog } from '../widgets/Dialog';
import { Tabs } from '../widgets/Tabs';
import { useAnswer } from '../widgets/use-answer';

type SetName = keyof typeof KEY_SETS;
const SET_NAMES = Object.keys(KEY_SETS) as SetName[];
const UNBINDABLE = /^(shift|control|alt|meta|capslock|tab|dead|$)/;

export function HelpDialog() {
  const [tab, setTab] = useState<'keys' | 'log'>('keys');
  const isInUse = (name: SetName) =>
    ACTIONS.every(
      (action) => keymap.value[action] === { ...STANDARD_KEYS, ...KEY_SETS[name] }[action],
    );
  return (
    <Dialog title={t('help.title')} isWide>
      <div class="toolbar spread">
        <Tabs
          label={t('help.title')}
          names={['keys', 'log'] as const}
          current={tab}
          labelOf={(name) => t(`help.tabs.${name}`)}
          onChoose={setTab}
        />
        {tab === 'keys' && (
          <Tabs
            label={t('keys.sets.label')}
            names={SET_NAMES}
            current={SET_NAMES.find(isInUse)}
            labelOf={(name) => t(`keys.sets.${name}`)}
            onChoose={(name) => commands.changeSettings({ keys: KEY_SETS[name] })}
          />
        )}
      </div>
      {tab === 'keys' ? <Keys /> : <Log />}
    </Dialog>
  );
}

function Keys() {
  const [awaited, setAwaited] = useState<Action>();
  function capture(event: KeyboardEvent): void {
    const key = keyOf(event);
    if (!awaited || UNBINDABLE.test(key)) return;
    event.preventDefault();
    if (key !== 'escape') commands.changeSettings({ keys: rebind(keymap.value, awaited, key) });
    setAwaited(undefined);
  }
  return (
    <>
      <small>{t('keys.about')}</small>
      <div class="keys">
        {ACTIONS.map((action) => (
          <button
            key={action}
            type="button"
            data-name={action}
            onClick={({ currentTarget }) => {
              // Safari does not focus a button that is clicked.
              currentTarget.focus();
              setAwaited(action);
            }}
            onKeyDown={capture}
            onBlur={() => awaited === action && setAwaited(undefined)}
          >
            {t(`keys.actions.${action}`)}{' '}
            <kbd>{awaited === action ? t('keys.press') : keyName(action)}</kbd>
          </button>
        ))}
      </div>
    </>
  );
}

function Log() {
  const log = useAnswer(commands.readLog, []).value;
  if (!log) return null;
  return (
    <div id="log">
      <p>{t('help.log', { file: log.file })}</p>
      {log.text ? <CopyBox text={log.text} rows={14} /> : <p class="empty">{t('help.emptyLog')}</p>}
    </div>
  );
}
