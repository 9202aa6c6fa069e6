import { useLayoutEffect, useState } from 'preact/hooks';
import { commands } from '../backend/generated/commands';
import { openDialog } from '../shared/dialog';
import { keyName } from '../shared/key-names';
import { ACTIONS, type Action, KEY_SETS, keyOf, rebind, STANDARD_KEYS } from '../shared/keymap';
import { keymap } from '../shared/settings';
import { t } from '../text';
import { CopyBox } from '../widgets/CopyBox';
import { Dialog } from '../widgets/Dialog';
import { Tabs } from '../widgets/Tabs';
import { useAnswer } from '../widgets/use-answer';
import { Controls, Rules } from './Guide';

type SetName = keyof typeof KEY_SETS;
const SET_NAMES = Object.keys(KEY_SETS) as SetName[];
const UNBINDABLE = /^(shift|control|alt|meta|capslock|tab|dead|$)/;

const TABS = { rules: Rules, controls: Controls, keys: Keys, log: Log };

let firstTab: keyof typeof TABS = 'rules';

/** Opens Help at the keys, for whoever asked for those. */
export function openKeys(): void {
  firstTab = 'keys';
  openDialog({ kind: 'help' });
}

export function HelpDialog() {
  const [tab, setTab] = useState(firstTab);
  useLayoutEffect(() => {
    firstTab = 'rules';
  }, []);
  const Contents = TABS[tab];
  return (
    <Dialog title={t('help.title')} isPage>
      <div class="toolbar">
        <Tabs
          label={t('help.title')}
          names={Object.keys(TABS) as (keyof typeof TABS)[]}
          current={tab}
          labelOf={(name) => t(`guide.tabs.${name}`)}
          onChoose={setTab}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <section key={tab} class="page-body guide" tabIndex={0} aria-label={t(`guide.tabs.${tab}`)}>
        <Contents />
      </section>
    </Dialog>
  );
}

function isInUse(name: SetName): boolean {
  const keys = { ...STANDARD_KEYS, ...KEY_SETS[name] };
  return ACTIONS.every((action) => keymap.value[action] === keys[action]);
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
      <div class="toolbar spread">
        <small>{t('keys.about')}</small>
        <Tabs
          label={t('keys.sets.label')}
          names={SET_NAMES}
          current={SET_NAMES.find(isInUse)}
          labelOf={(name) => t(`keys.sets.${name}`)}
          onChoose={(name) => commands.changeSettings({ keys: KEY_SETS[name] })}
        />
      </div>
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
