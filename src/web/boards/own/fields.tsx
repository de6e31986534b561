// Forms that are made from a JSON Schema.
import { useState } from 'preact/hooks';
import { t } from '../../text';
import { Form } from '../../ui/form';
import { Select } from '../../ui/select';
import { labelFor, wordsFor } from './plain';

export interface Schema {
  type?: string;
  title?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

type Values = Record<string, unknown>;

export function Fields({
  schema,
  values,
  onChange,
}: {
  schema: Schema;
  values: Values;
  onChange: (to: Values) => void;
}) {
  return Object.entries(schema.properties ?? {})
    .filter(([, field]) => !('const' in field))
    .map(([name, field]) => (
      <Field
        key={name}
        label={field.title ?? labelFor(name)}
        field={field}
        isRequired={schema.required?.includes(name) ?? false}
        value={values[name] ?? field.default}
        onChange={(value) => onChange({ ...values, [name]: value })}
      />
    ));
}

interface FieldProps {
  label: string;
  field: Schema;
  isRequired: boolean;
  value: unknown;
  onChange: (value: unknown) => void;
}

function Field({ label, field, isRequired, value, onChange }: FieldProps) {
  // What is typed need not be a value yet.
  const [typed, setTyped] = useState(() => (typeof value === 'string' ? value : textFor(value)));
  const choices = field.enum ?? (field.type === 'boolean' ? [false, true] : null);
  if (choices) {
    const offered = value === undefined || !(isRequired || 'default' in field) ? [undefined, ...choices] : choices;
    return <Select {...{ label, value, onChange }} choices={offered.map((each) => [each, wordsFor(each)])} />;
  }
  const isNumber = field.type === 'integer' || field.type === 'number';
  const limits = isNumber
    ? { type: 'number', min: field.minimum, max: field.maximum, step: field.type === 'number' ? 'any' : 1 }
    : { minLength: field.minLength, maxLength: field.maxLength, autocapitalize: 'off' as const };
  return (
    <label class="field">
      {label}
      <input
        {...(limits as object)}
        value={typed}
        required={isRequired}
        autocomplete="off"
        dir="auto"
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          onChange(text === '' ? undefined : valueOf(text, field));
        }}
      />
    </label>
  );
}

function textFor(value: unknown): string {
  return value === undefined ? '' : JSON.stringify(value);
}

/** JSON, or items with commas between. What is neither stays text, for the server to refuse. */
function valueOf(text: string, { type, items = {} }: Schema): unknown {
  if (type === 'string') return text;
  if (type === 'integer' || type === 'number') return Number(text);
  if (type === 'array' && !text.startsWith('[')) return text.split(',').map((item) => valueOf(item.trim(), items));
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

interface MoveFormProps {
  schema: Schema;
  play: (move: object) => Promise<unknown>;
}

/** For a game whose moves are too many to list: a form for each shape that a move can have. */
export function MoveForms({ schema, play }: MoveFormProps) {
  const shapes = schema.properties ? [schema] : (schema.oneOf ?? schema.anyOf ?? [schema]);
  return shapes.map((shape, index) => <MoveForm key={index} schema={shape} play={play} />);
}

function MoveForm({ schema, play }: MoveFormProps) {
  const [{ values, played }, setForm] = useState<{ values: Values; played: number }>({ values: {}, played: 0 });
  const fields = Object.entries(schema.properties ?? {});
  const fixed = Object.fromEntries(fields.flatMap(([name, field]) => ('const' in field ? [[name, field.const]] : [])));
  const defaults = Object.fromEntries(fields.map(([name, field]) => [name, field.default]));

  async function send() {
    if (await play({ ...defaults, ...values, ...fixed })) setForm({ values: {}, played: played + 1 });
  }

  return (
    <Form action={wordsFor(fixed) || t('own.play')} class="panel" onSubmit={send}>
      <Fields key={played} schema={schema} values={values} onChange={(to) => setForm({ values: to, played })} />
    </Form>
  );
}
