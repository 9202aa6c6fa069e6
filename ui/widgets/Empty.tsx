import { closeDialog } from '../shared/dialog';
import { t } from '../text';
import { Button } from './Button';
import { SmallBoard } from './SmallBoard';

const ISLET = ['~#*##', '#111#', '####~'];

/** Stands where there is nothing yet, says what would fill it, and leads to the board. */
export function Empty({ advice }: { advice: string }) {
  return (
    <div class="empty">
      <SmallBoard rows={ISLET} />
      <p>{advice}</p>
      <Button look="primary" label={t('home.toBoard')} onClick={closeDialog} />
    </div>
  );
}
