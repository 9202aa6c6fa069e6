import { closeDialog } from '../shared/dialog';
import { t } from '../text';
import { Button } from './Button';
import { SmallBoard } from './SmallBoard';

const ISLET = ['~#*##', '#111#', '####~'];

/** Stands where there is nothing yet, says what would fill it, and leads to the board. */
export function Empty({ title, advice }: { title?: string; advice: string }) {
  return (
    <div class="empty">
      <SmallBoard rows={ISLET} />
      {title && <strong class="empty-title">{title}</strong>}
      <p>{advice}</p>
      <Button look="primary" label={t('home.toBoard')} onClick={closeDialog} />
    </div>
  );
}
