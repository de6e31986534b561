import type { MessageFunction } from '@messageformat/core';
import type { Message, Phrase } from '../kit/message';
import { catalogueOf, ENGLISH, TAGS } from './languages';

let spoken = ENGLISH;

/**
 * Does some work in which `say` speaks a reader's language, and not English. The work must not wait for anything: an
 * AsyncLocalStorage would allow that, but slows every request.
 */
export function inLanguage<Result>(language: string | undefined, work: () => Result): Result {
  const before = spoken;
  spoken = language ?? ENGLISH;
  try {
    return work();
  } finally {
    spoken = before;
  }
}

export function sayIn(language: string | undefined, message: Message): string {
  return inLanguage(language, () => say(message));
}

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

/** A name, fit to be put into something that has been said. */
export function named(name: string): string {
  return catalogueOf(spoken).apart(name);
}

/** A game's own message is in English where it has none in the reader's language. */
function wordsOf({ key, texts }: Phrase): MessageFunction<'string'> {
  const catalogue = catalogueOf(texts && texts[spoken] === undefined ? ENGLISH : spoken);
  const text = texts ? texts[catalogue.tag] : catalogue.texts.get(key);
  if (text === undefined) throw new TypeError(`The catalogue has no message "${key}"`);
  return catalogue.compile(text);
}

/** Throws if a text of a game's own is not valid ICU in its language. One that nobody can ask for is never read. */
export function checkText(text: string, language: string): void {
  if (TAGS.includes(language)) catalogueOf(language).compile(text);
}
