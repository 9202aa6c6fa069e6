import { isSwapped, toggleSwap } from '../shared/flag-switch';
import { t } from '../text';
import { Button } from './Button';

export function FlagModeButton({ id, look }: { id?: string; look: 'quiet' | 'icon' }) {
  return (
    <Button
      id={id}
      look={look}
      glyph="flag"
      label={t('controls.swap')}
      about={t('controls.aboutSwap')}
      action="swap"
      pressed={isSwapped.value}
      onClick={toggleSwap}
    />
  );
}
