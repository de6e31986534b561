import type { ComponentChildren } from 'preact';
import { messageOf } from '../../api/client';
import { DialogButton } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { Problem } from '../../ui/notices';
import { Title } from '../../ui/title';

interface AskFirstProps {
  label: string;
  question: string;
  /** The words on the button that does it. */
  action: string;
  onConfirm: (fields: FormData) => Promise<unknown>;
  /** What will happen, and any fields. */
  children: ComponentChildren;
}

/** A button that does nothing until its question has been answered. */
export function AskFirst({ label, question, action, onConfirm, children }: AskFirstProps) {
  return (
    <DialogButton label={label} title={question}>
      {(close) => (
        <Form action={action} onSubmit={(fields) => onConfirm(fields).then(close)}>
          {children}
        </Form>
      )}
    </DialogButton>
  );
}

export function Checkbox(props: { label: string; checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <label class="field">
      {props.label}
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function NameInput({ label, name = 'name', value }: { label: string; name?: string; value?: string }) {
  return (
    <label class="field">
      {label}
      <input name={name} defaultValue={value} required maxLength={80} pattern=".*\S.*" autocomplete="off" dir="auto" />
    </label>
  );
}

/** A part of a page, which a screen reader lists by its heading. */
export function Panel(props: { title: string; action?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="panel stack" aria-label={props.title}>
      <div class="wrapping spread">
        <h2>{props.title}</h2>
        {props.action}
      </div>
      {props.children}
    </section>
  );
}

export function SubpageTitle({ text, back, backTo }: { text: string; back: string; backTo: string }) {
  return (
    <div class="subpage-title">
      <a href={backTo}>
        <span aria-hidden="true">← </span>
        <bdi>{back}</bdi>
      </a>
      <Title text={text} />
    </div>
  );
}

/** What to show beside something that refreshes by itself: that it is on its way, or is out of date. */
export function Freshness({ live: { value, error } }: { live: { value?: unknown; error?: unknown } }) {
  if (error === undefined) return value === undefined ? <p class="loading">Loading…</p> : null;
  return <Problem text={`${messageOf(error)} This page will keep trying.`} />;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
