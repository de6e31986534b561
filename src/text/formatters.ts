import type { CustomFormatter } from '@messageformat/core';
import { parse, type Token } from '@messageformat/parser';
import type { WritingDirection } from '../kit/vocabulary';

// The page is given the source of these functions, so none may use anything outside itself.
// Nor may one name a function inside it, which tsx would wrap in a helper of its own.

/** What a catalogue may use beyond ICU's own, as in `{names, and}`. */
export const FORMATTERS = {
  and: (items, locale, direction) =>
    new Intl.ListFormat(locale).format(
      (items as string[]).map((item) =>
        /[\p{sc=Arab}\p{sc=Hebr}]/u.test(item) === (direction === 'rtl') ? item : `\u2068${item}\u2069`,
      ),
    ),
  or: (items, locale) => new Intl.ListFormat(locale, { type: 'disjunction' }).format(items as string[]),
  language: (tag, locale) => new Intl.DisplayNames(locale, { type: 'language' }).of(tag as string),
  lower: (text, locale) => String(text).toLocaleLowerCase(locale),
  day: (date, locale) => new Date(date as string).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' }),
  moment: (time, locale) =>
    new Date(time as string).toLocaleString(locale, { dateStyle: 'long', timeStyle: 'long', timeZone: 'UTC' }),
  /** `isolating` adds this one. It keeps a name or a word that runs the other way from reordering its sentence. */
  apart: (value, _locale, direction) => {
    const opposite = direction === 'rtl' ? /(?![\p{scx=Arab}\p{scx=Hebr}])\p{L}/u : /[\p{sc=Arab}\p{sc=Hebr}]/u;
    return typeof value === 'string' && opposite.test(value) ? `\u2068${value}\u2069` : value;
  },
} satisfies Record<string, CustomFormatter>;

/** A text whose plain arguments, and the items of whose lists, are set apart where they need it. */
export function isolating(text: string, direction: WritingDirection): string {
  const within = (tokens: Token[]): Token[] =>
    tokens.flatMap((token) => ('cases' in token ? token.cases.flatMap((each) => within(each.tokens)) : token));
  return within(parse(text)).reduceRight((changed, token) => {
    const isList = token.type === 'function' && token.key === 'and';
    if (token.type !== 'argument' && !isList) return changed;
    const end = changed.indexOf('}', token.ctx.offset);
    return `${changed.slice(0, end)}${isList ? '' : ', apart'}, ${direction}${changed.slice(end)}`;
  }, text);
}
