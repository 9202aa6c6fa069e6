import type { Cell } from '../../backend/types';
import { choose } from '../../state/actions';
import { game } from '../../state/game';
import { t } from '../../text';
import { describeSize } from '../../text/describe';
import { Button } from '../Button';
import { Dialog } from './Dialog';

/** No-guess boards can be made at this density in every ordinary shape. */
const WORKABLE_DENSITY = 0.35;

/** Offers the nearest games to one that could not be dealt, each opened at the same cell. */
export function RefusalDialog({ start }: { start: Cell }) {
  const { level, grade } = game.value;
  const mines = Math.floor(
    Math.min(level.mines * 0.75, level.width * level.height * WORKABLE_DENSITY),
  );
  return (
    <Dialog title={t('refusal.title')}>
      <p>
        {t(grade ? 'refusal.bodyWithGrade' : 'refusal.body', {
          level: describeSize(level),
          grade: t(`grades.${grade ?? 'any'}.name`),
        })}
      </p>
      <div class="answers">
        {grade && (
          <Button label={t('refusal.anyGrade')} onClick={() => choose({ grade: null }, start)} />
        )}
        <Button
          label={t('refusal.fewerMines', { mines: t('mines', { count: mines }) })}
          onClick={() => choose({ level: { ...level, mines } }, start)}
        />
        <Button label={t('refusal.classic')} onClick={() => choose({ mode: 'classic' }, start)} />
      </div>
    </Dialog>
  );
}
