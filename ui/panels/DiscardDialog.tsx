import { closeDialog } from '../state/dialogs';
import { elapsedMs } from '../state/game';
import { text } from '../text';
import { clockTime } from '../text/time';
import { Button } from './Button';
import { Dialog } from './Dialog';

export function DiscardDialog({ proceed }: { proceed: () => void }) {
  return (
    <Dialog title={text.discard.title}>
      <p>{text.discard.body(clockTime(elapsedMs.value))}</p>
      <div class="answers">
        <Button look="primary" label={text.discard.keep} onClick={closeDialog} />
        <Button label={text.discard.confirm} onClick={proceed} />
      </div>
    </Dialog>
  );
}
