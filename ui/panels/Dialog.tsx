import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialog } from '../state/dialogs';
import { text } from '../text';
import { Button } from './Button';

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    element.current?.showModal();
    // The first field may be an unchosen radio button, which would look chosen with the focus.
    if (document.activeElement?.matches('[type=radio]')) element.current?.focus();
  }, []);
  return (
    <dialog ref={element} tabIndex={-1} aria-labelledby="dialog-title" onClose={closeDialog}>
      <h2 id="dialog-title">{title}</h2>
      {children}
      <Button look="icon" glyph="close" label={text.close} onClick={closeDialog} />
    </dialog>
  );
}
