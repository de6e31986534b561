import MessageFormat, { type CustomFormatter, type MessageFunction } from '@messageformat/core';
import type { Message } from '../kit/message';
import english from './catalogues/en.json';

/** What a catalogue may use beyond ICU's own: `{names, and}`, `{names, or}` and `{tag, language}`. */
export const FORMATTERS: Record<string, CustomFormatter> = {
  and: (items, locale) => new Intl.ListFormat(locale).format(items as string[]),
  or: (items, locale) => new Intl.ListFormat(locale, { type: 'disjunction' }).format(items as string[]),
  language: (tag, locale) => new Intl.DisplayNames(locale, { type: 'language' }).of(tag as string),
};

export const LOCALE = 'en-GB';

const CATALOGUE = new Map(Object.entries(english));
const compiler = new MessageFormat(LOCALE, { customFormatters: FORMATTERS });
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
  return wordsOf(message.key)(args);
}

/** Compiled when first needed, which keeps start-up short. */
function wordsOf(key: string): MessageFunction<'string'> {
  let words = compiled.get(key);
  if (!words) {
    const text = CATALOGUE.get(key);
    if (text === undefined) throw new TypeError(`The catalogue has no message "${key}"`);
    words = compiler.compile(text);
    compiled.set(key, words);
  }
  return words;
}
