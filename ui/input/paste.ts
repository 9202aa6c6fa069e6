import { documents } from '../backend';
import { dialog } from '../state/dialogs';

/** Text pasted outside a field is opened as a board, a position or a replay. */
export function listenToPaste(): void {
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain');
    const isInField = event.target instanceof Element && event.target.closest('input, textarea');
    if (text && !isInField && !dialog.value) documents.openText(text);
  });
}
