import { device } from '../shared/device';
import { isSwapped } from '../shared/flag-switch';
import { keyName } from '../shared/key-names';
import { settings } from '../shared/settings';
import { t } from '../text';
import type { en } from '../text/en';

const EFFECTS = ['open', 'flag', 'chord'] as const;
type Gestures = Record<(typeof EFFECTS)[number], string>;

/** The three moves, as the device in use makes them. */
export function Tips() {
  const gestures = gesturesInUse();
  return (
    <ul class="tips">
      {EFFECTS.map((effect) => (
        <li key={effect}>
          <strong>{gestures[effect]}</strong> {t(`hands.effects.${effect}`)}
        </li>
      ))}
    </ul>
  );
}

function gesturesInUse(): Gestures {
  const name = (gesture: keyof typeof en.hands.gestures) =>
    t(`hands.gestures.${gesture}`, { key: keyName('open') });
  if (device.value === 'keys')
    return { open: keyName('open'), flag: keyName('flag'), chord: name('keyOnNumber') };
  if (device.value === 'touch')
    return swapped({ open: name('tap'), flag: name('hold'), chord: name('tapNumber') });
  // With the switch on, a click flags as it goes down, so there is nothing to hold.
  const holds = settings.value?.longPressFlags && !isSwapped.value;
  return swapped({
    open: name('click'),
    flag: name(holds ? 'holdOrRightClick' : 'rightClick'),
    chord: name(settings.value?.leftClickChord ? 'clickNumber' : 'bothButtons'),
  });
}

function swapped({ open, flag, chord }: Gestures): Gestures {
  return isSwapped.value ? { open: flag, flag: open, chord } : { open, flag, chord };
}
