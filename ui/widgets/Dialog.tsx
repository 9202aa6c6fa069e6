import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialog, type OpenDialog, openDialog } from '../shared/dialog';
import { t } from '../text';
import { Button } from './Button';
import { Notices } from './Notices';

interface DialogProps {
  title: string;
  children: ComponentChildren;
  isWide?: boolean;
  /** Keeps one height while its tabs change. */
  isPage?: boolean;
  /** Gives it a shape of its own in the styles. */
  id?: string;
  /** A click beside it closes it, as with a menu. */
  closesOutside?: boolean;
  /** Where closing it leads, if not to the board. */
  backTo?: OpenDialog;
  /** For a question, which is not the page's own dialog and may be asked over it. */
  onClose?: () => void;
}

export function Dialog({
  title,
  children,
  isWide,
  isPage,
  id,
  closesOutside,
  backTo,
  onClose,
}: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // The first control would look chosen with the focus, unless it is one to type in.
    if (!document.activeElement?.matches('input:not([type]), .primary')) dialog?.focus();
    // Closing hands the focus back to where it was.
    return () => dialog?.close();
  }, []);
  const close = onClose ?? (backTo ? () => openDialog(backTo) : closeDialog);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it through `onCancel`.
    <dialog
      id={id}
      ref={element}
      class={isPage ? 'wide page' : isWide ? 'wide' : undefined}
      tabIndex={-1}
      aria-labelledby={titleId}
      onCancel={close}
      onClick={(event) => closesOutside && isOutside(event) && close()}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      <Button look="icon" glyph="close" label={t('close')} onClick={close} />
      {!onClose && <Notices />}
    </dialog>
  );
}

/** A click on the backdrop has the dialog as its target. */
function isOutside({ target, clientX, clientY }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}
