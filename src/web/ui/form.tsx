import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../api/client';
import { Problem } from './notices';

interface FormProps {
  /** The words on its button. */
  action: string;
  /** More classes for the form. */
  class?: string;
  onSubmit: (fields: FormData) => unknown;
  children?: ComponentChildren;
}

/** A form that cannot be sent again until it is answered, and shows why it was refused. */
export function Form({ action, class: classes = '', onSubmit, children }: FormProps) {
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
      <button class="button primary" aria-disabled={sending}>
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
      Your name
      <input name="name" defaultValue={value} required={required} autocomplete="off" dir="auto" />
    </label>
  );
}

export function CodeField({ label, value }: { label: string; value?: string }) {
  return (
    <label class="field">
      {label}
      <input
        name="code"
        defaultValue={value}
        required
        pattern=".*\w.*"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
    </label>
  );
}
