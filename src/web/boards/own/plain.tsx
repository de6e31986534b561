// Shows JSON that the page knows nothing about.
import { Fragment } from 'preact';
import { listOf, t } from '../../text';

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** The same for moves whose fields differ only in their order. */
export function keyOf(move: unknown): string {
  const sorted = (each: object) => Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify(move, (_name, each: unknown) => (isObject(each) && !Array.isArray(each) ? sorted(each) : each));
}

/** "Cards left" for `cardsLeft`. */
export function labelFor(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, (_, end: string, start: string) => `${end} ${start.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1).replaceAll('_', ' ');
}

/** "Row 1, Col 2" for `{"row":1,"col":2}`, and "Pass" for `{"pass":true}`. */
export function wordsFor(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? value.map(wordsFor).join(' ') : '–';
  if (typeof value === 'boolean') return t('own.flag', { value });
  if (!isObject(value)) return String((value as string | number | null) ?? '–');
  const fields = Object.entries(value).map(
    ([name, each]) => `${labelFor(name)} ${each === true ? '' : wordsFor(each)}`,
  );
  return listOf(fields.map((field) => field.trim()));
}

export function PlainView({ view }: { view: object }) {
  return (
    <dl class="own-view panel">
      {Object.entries(view).map(([name, value]: [string, unknown]) => (
        <Fragment key={name}>
          <dt>{labelFor(name)}</dt>
          <dd>
            {(Array.isArray(value) && value.some(isObject) ? value : [value]).map((line, index) => (
              <div key={index} dir="auto">
                {wordsFor(line)}
              </div>
            ))}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
