import type { ComponentChildren } from 'preact';
import { language } from '../../language';
import { Title } from '../../ui/title';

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

interface NameInputProps {
  label: string;
  name?: string;
  value?: string;
  onInput?: (typed: string) => void;
}

export function NameInput({ label, name = 'name', value, onInput }: NameInputProps) {
  return (
    <label class="field">
      {label}
      <input
        name={name}
        defaultValue={value}
        required
        maxLength={80}
        pattern=".*\S.*"
        autocomplete="off"
        dir="auto"
        onInput={({ currentTarget }) => onInput?.(currentTarget.value)}
      />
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
        <span aria-hidden="true">{language.direction === 'rtl' ? '→ ' : '← '}</span>
        <bdi>{back}</bdi>
      </a>
      <Title text={text} />
    </div>
  );
}
