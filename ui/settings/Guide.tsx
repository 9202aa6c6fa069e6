// The parts of Help that are only read.

import { keyName } from '../shared/key-names';
import { t } from '../text';
import { SmallBoard } from '../widgets/SmallBoard';

const RULES = {
  open: ['011###', '01#~##', '0112#~', '0001##'],
  count: ['~#####', '#*#**#', '11B221', '000000'],
  flag: ['01####', '01*#~#', '0A1211', '000000'],
  chord: ['~#####', '#+*+#*', '01A121', '000000'],
};
const CONTROLS = {
  mouse: ['open', 'flag', 'chord', 'hold', 'swap', 'zoom', 'pan', 'minimap'],
  touch: ['tap', 'press', 'tapNumber', 'pinch', 'drag'],
} as const;
const SHORTCUTS = {
  newGame: 'Ctrl+N',
  open: 'Ctrl+O',
  paste: 'Ctrl+V',
  undo: 'Ctrl+Z',
  redo: 'Ctrl+Shift+Z',
  settings: 'Ctrl+,',
  fullScreen: 'F11',
  quit: 'Ctrl+Q',
};

const namesIn = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];

export function Rules() {
  return (
    <>
      <ol class="rules">
        {namesIn(RULES).map((rule) => (
          <li key={rule} class="tile">
            <SmallBoard rows={RULES[rule]} />
            <h3>{t(`guide.rules.${rule}.name`)}</h3>
            <p>{t(`guide.rules.${rule}.about`)}</p>
          </li>
        ))}
      </ol>
      <div class="columns">
        {(['modes', 'records', 'shapes'] as const).map((topic) => (
          <section key={topic}>
            <h3>{t(`guide.${topic}.name`)}</h3>
            <p>{t(`guide.${topic}.about`)}</p>
          </section>
        ))}
      </div>
    </>
  );
}

export function Controls() {
  const keys = { open: keyName('open'), flag: keyName('flag'), swap: keyName('swap') };
  return (
    <div class="columns">
      {namesIn(CONTROLS).map((device) => (
        <section key={device}>
          <h3>{t(`guide.devices.${device}`)}</h3>
          <dl class="gestures">
            {CONTROLS[device].map((name) => (
              <div key={name}>
                <dt>{t(`guide.controls.${name}.name`, keys)}</dt>
                <dd>{t(`guide.controls.${name}.about`, keys)}</dd>
              </div>
            ))}
          </dl>
          {device === 'touch' && <Shortcuts />}
          {device === 'mouse' && <p class="lead">{t('guide.underPointer', keys)}</p>}
        </section>
      ))}
    </div>
  );
}

function Shortcuts() {
  const command = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl+';
  return (
    <>
      <h3>{t('guide.devices.keyboard')}</h3>
      <dl class="gestures">
        {namesIn(SHORTCUTS).map((name) => (
          <div key={name}>
            <dt>{SHORTCUTS[name].replace('Ctrl+', command)}</dt>
            <dd>{t(`guide.shortcuts.${name}`)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
