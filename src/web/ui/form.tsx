import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../api/errors';
import { t } from '../text';
import { Problem } from './notices';

interface FormProps {
  /** The words on its button. */
  action: string;
  /** More classes for the form. */
  class?: string;
  isPrimary?: boolean;
  onSubmit: (fields: FormData) => unknown;
  children?: ComponentChildren;
}

/** A form that cannot be sent again until it is answered, and shows why it was refused. */
export function Form({ action, class: classes = '', isPrimary = true, onSubmit, children }: FormProps) {
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function send(form: HTMLFormElement) {
    setSending(true);
    setProblem(null);
    try {
      await onSubmit(new FormData(form));
    } catch (error) {
      setProblem(messageOf(error));
    }
    setSending(false);
  }

  return (
    <form
      class={`stack ${classes}`}
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending) void send(event.currentTarget);
      }}
    >
      {children}
      <Problem text={problem} />
      <button class={isPrimary ? 'button primary' : 'button'} aria-disabled={sending}>
        {action}
      </button>
    </form>
  );
}

export function textOf(fields: FormData, name: string): string {
  const value = fields.get(name);
  return typeof value === 'string' ? value.trim() : '';
}

export function NameField({ required, value }: { required: boolean; value?: string }) {
  return (
    <label class="field">
      {t('page.name.label')}
      <input name="name" defaultValue={value} required={required} autocomplete="off" dir="auto" />
    </label>
  );
}

interface CodeFieldProps {
  label: string;
  value?: string;
  onInput?: (typed: string) => void;
}

export function CodeField({ label, value, onInput }: CodeFieldProps) {
  return (
    <label class="field">
      {label}
      <input
        name="code"
        dir="ltr"
        defaultValue={value}
        required
        pattern=".*\S.*"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={({ currentTarget }) => onInput?.(currentTarget.value)}
      />
    </label>
  );
}
