import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../text';
import './dialog.css';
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
            <div class="row spread dialog-title">
              <h2 id={titleId}>{title}</h2>
              <button type="button" class="button small" onClick={close}>
                {t('page.close')}
              </button>
            </div>
            {children(close)}
          </div>
        </dialog>
      )}
    </>
  );
}

interface FormButtonProps extends Omit<DialogButtonProps, 'children'> {
  /** The words on the button that sends the form. */
  action: string;
  onSubmit: (fields: FormData) => unknown;
  children?: ComponentChildren;
}

/** A button that opens a form in a dialog, which closes once the form has been accepted. */
export function FormButton({ action, onSubmit, children, ...button }: FormButtonProps) {
  return (
    <DialogButton {...button}>
      {(close) => (
        <Form action={action} onSubmit={(fields) => Promise.resolve(onSubmit(fields)).then(close)}>
          {children}
        </Form>
      )}
    </DialogButton>
  );
}

type ConfirmButtonProps = Omit<FormButtonProps, 'onSubmit'> & { onConfirm: () => unknown };

/** A button that asks before it acts. Its children say what that would cost. */
export function ConfirmButton({ onConfirm, children, ...button }: ConfirmButtonProps) {
  return (
    <FormButton {...button} onSubmit={() => onConfirm()}>
      {children && <p>{children}</p>}
    </FormButton>
  );
}
