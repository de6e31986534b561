import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MessageFormat, { type CustomFormatter, type MessageFunction } from '@messageformat/core';
import type { WritingDirection } from '../kit/vocabulary';
import { FORMATTERS, isolating } from './formatters';

const FOLDER = join(__dirname, 'catalogues');
const RIGHT_TO_LEFT = ['Arab', 'Hebr'];

export const ENGLISH = 'en';

/** There is one for each catalogue. English comes first. */
export const TAGS = [...new Set([ENGLISH, ...readdirSync(FOLDER).map((file) => file.replace('.json', ''))])];

/** A language that players can read. */
export interface ReadersLanguage {
  /** For `?lang=` and `Accept-Language`. */
  tag: string;
  /** In the language itself. */
  name: string;
  direction: 'ltr' | 'rtl';
}

/** One language's catalogue. Each text is compiled when it is first needed, which keeps start-up short. */
export class Catalogue implements ReadersLanguage {
  readonly texts: Map<string, string>;
  readonly name: string;
  readonly locale: string;
  readonly direction: WritingDirection;
  private readonly compiler: MessageFormat;
  private readonly compiled = new Map<string, MessageFunction<'string'>>();
  /** Making one takes longer than a move does. */
  private lists?: Intl.ListFormat;

  constructor(readonly tag: string) {
    const texts = JSON.parse(readFileSync(join(FOLDER, `${tag}.json`), 'utf8')) as Record<string, string>;
    this.texts = new Map(Object.entries(texts));
    this.name = texts['language.name'] ?? tag;
    this.locale = texts['language.locale'] ?? tag;
    this.direction = RIGHT_TO_LEFT.includes(new Intl.Locale(tag).maximize().script ?? '') ? 'rtl' : 'ltr';
    const and: CustomFormatter = (items) =>
      (this.lists ??= new Intl.ListFormat(this.locale)).format((items as string[]).map((item) => this.apart(item)));
    this.compiler = new MessageFormat(this.locale, {
      customFormatters: { ...FORMATTERS, and },
      requireAllArguments: true,
    });
  }

  /** Throws if it is not valid ICU. */
  compile(text: string): MessageFunction<'string'> {
    let words = this.compiled.get(text);
    if (!words) this.compiled.set(text, (words = this.compiler.compile(isolating(text, this.direction))));
    return words;
  }

  /** Keeps a name that runs the other way from reordering a sentence of this language. */
  apart(name: string): string {
    return FORMATTERS.apart(name, this.locale, this.direction) as string;
  }
}

const catalogues = new Map<string, Catalogue>();

/** `tag` must be one of `TAGS`. */
export function catalogueOf(tag: string): Catalogue {
  let catalogue = catalogues.get(tag);
  if (!catalogue) catalogues.set(tag, (catalogue = new Catalogue(tag)));
  return catalogue;
}

/** Which of `TAGS` serves a reader who has asked for this one, as `pt` does for `pt-BR`. */
export function knownLanguage(asked: string): string | undefined {
  const [language] = asked.trim().toLowerCase().split(/[-_]/);
  return TAGS.find((tag) => tag === language);
}

export function describeLanguages(): ReadersLanguage[] {
  return TAGS.map(catalogueOf).map(({ tag, name, direction }) => ({ tag, name, direction }));
}
