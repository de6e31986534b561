import MessageFormat, { type CustomFormatter, type MessageFunction } from '@messageformat/core';
import type { Message, Phrase } from '../kit/message';
import english from './catalogues/en.json';

/** What a catalogue may use beyond ICU's own: `{names, and}`, `{names, or}` and `{tag, language}`. */
export const FORMATTERS: Record<string, CustomFormatter> = {
  and: (items, locale) => new Intl.ListFormat(locale).format(items as string[]),
  or: (items, locale) => new Intl.ListFormat(locale, { type: 'disjunction' }).format(items as string[]),
  language: (tag, locale) => new Intl.DisplayNames(locale, { type: 'language' }).of(tag as string),
};

export const LOCALE = 'en-GB';

const CATALOGUE = new Map(Object.entries(english));
/** Making one takes longer than a move does. The page is given the source of `FORMATTERS`, so those cannot share it. */
let lists: Intl.ListFormat | undefined;
const and: CustomFormatter = (items) => (lists ??= new Intl.ListFormat(LOCALE)).format(items as string[]);
const compiler = new MessageFormat(LOCALE, { customFormatters: { ...FORMATTERS, and }, requireAllArguments: true });
const compiled = new Map<string, MessageFunction<'string'>>();

/** The one place where a message becomes words. `plays` tells whether the reader moves for a seat. */
export function say(message: Message, plays: (seat: number) => boolean = () => false): string {
  if (typeof message === 'string') return message;
  if (Array.isArray(message)) return message.map((sentence) => say(sentence, plays)).join(' ');
  if ('seat' in message) return say(plays(message.seat) ? message.toMover : message.toOthers, plays);
  const args = { ...message.args };
  for (const [name, value] of Object.entries(args)) {
    if (typeof value === 'object' && !Array.isArray(value)) args[name] = say(value);
  }
  return wordsOf(message)(args);
}

function wordsOf({ key, texts }: Phrase): MessageFunction<'string'> {
  const text = texts?.en ?? CATALOGUE.get(key);
  if (text === undefined) throw new TypeError(`The catalogue has no message "${key}"`);
  return compile(text);
}

/** Done when a text is first needed, which keeps start-up short. Throws if it is not valid ICU. */
export function compile(text: string): MessageFunction<'string'> {
  const words = compiled.get(text) ?? compiler.compile(text);
  compiled.set(text, words);
  return words;
}
