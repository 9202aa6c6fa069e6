import { presetOf } from '../backend/catalogue';
import { openDialog } from '../shared/dialog';
import { t } from '../text';
import { describeShape } from '../text/describe';
import { Glyph } from '../widgets/Button';
import type { Game } from './game';

/** Names what is on the board. */
export function PickerButton({ game }: { game: Game }) {
  const { level, mode, grade, challenge } = game.variant ?? game.controls.value.next;
  const other = nameOfOther(game);
  const manner = [
    level.shape && describeShape(level.shape),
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
      <strong>{other ?? t(`levels.${presetOf(level) ?? 'custom'}`)}</strong>{' '}
      {!other && <span class="manner">{manner.filter(Boolean).join(' · ')}</span>}
      <Glyph name="down" />
    </button>
  );
}

function nameOfOther({ role, variant, controls }: Game): string | undefined {
  if (role.kind === 'replay') return t('replay.label');
  if (role.kind === 'position') return t('position.title');
  if (controls.value.lesson) return t('learn.title');
  return variant?.challenge?.kind === 'daily' ? t('daily.title') : undefined;
}
