import { presetOf } from '../backend/catalogue';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { Glyph } from '../widgets/Button';
import type { Game } from './game';

/** Names the player's choice of game, or the Daily while that is on the board. */
export function PickerButton({ game: { variant, controls } }: { game: Game }) {
  const { level, mode, grade, challenge } = controls.value.next;
  const isDaily = variant?.challenge?.kind === 'daily';
  const manner = [
    t(`modes.${mode}.name`),
    grade && t(`grades.${grade}.name`),
    challenge?.kind === 'countdown' && t('seconds', { time: challenge.seconds }),
  ];
  return (
    <button
      id="picker-button"
      type="button"
      class="button"
      aria-haspopup="dialog"
      title={t('picker.title')}
      onClick={() => openDialog({ kind: 'picker' })}
    >
      <strong>{isDaily ? t('daily.title') : t(`levels.${presetOf(level) ?? 'custom'}`)}</strong>{' '}
      {!isDaily && <span class="manner">{manner.filter(Boolean).join(' · ')}</span>}
      <Glyph name="down" />
    </button>
  );
}
