import { closeDialog } from '../../state/dialogs';
import { elapsedMs } from '../../state/game';
import { t } from '../../text';
import { clockTime } from '../../text/time';
import { Button } from '../Button';
import { Dialog } from './Dialog';

export function DiscardDialog({ proceed }: { proceed: () => void }) {
  return (
    <Dialog title={t('discard.title')}>
      <p>{t('discard.body', { time: clockTime(elapsedMs.value) })}</p>
      <div class="answers">
        <Button look="primary" label={t('discard.keep')} onClick={closeDialog} />
        <Button label={t('discard.confirm')} onClick={proceed} />
      </div>
    </Dialog>
  );
}
