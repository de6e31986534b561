import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Form } from './form';
import { ConnectionNotice } from './notices';

interface DialogButtonProps {
  label: string;
  title: string;
  /** More classes for the button. */
  class?: string;
  /** Renders the content, given a function that closes the dialog. */
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a dialog. The browser holds the focus in it, closes it on Escape, and gives the focus back. */
export function DialogButton({ label, title, class: classes = '', children }: DialogButtonProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  const titleId = useId();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), [open]);

  return (
    <>
      <button type="button" class={`button ${classes}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <dialog
          ref={dialog}
          aria-labelledby={titleId}
          onClose={() => setOpen(false)}
          // Boards listen for keys on the whole page.
          onKeyDown={(event) => event.stopPropagation()}
        >
          {/* The page's own notice is behind the dialog. */}
          <ConnectionNotice />
          <div class="stack">
            <div class="row spread">
              <h2 id={titleId}>{title}</h2>
              <button type="button" class="button small" onClick={close}>
                Close
              </button>
            </div>
            {children(close)}
          </div>
        </dialog>
      )}
    </>
  );
}

interface ConfirmButtonProps extends Omit<DialogButtonProps, 'children'> {
  /** The words on the button that says yes. */
  action: string;
  onConfirm: () => unknown;
  /** What it would cost. */
  children?: ComponentChildren;
}

/** A button that asks before it acts. */
export function ConfirmButton({ action, onConfirm, children, ...button }: ConfirmButtonProps) {
  return (
    <DialogButton {...button}>
      {(close) => (
        <Form action={action} onSubmit={() => Promise.resolve(onConfirm()).then(close)}>
          {children && <p>{children}</p>}
        </Form>
      )}
    </DialogButton>
  );
}
