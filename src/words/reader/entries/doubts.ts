import { phrase, type Phrase } from '../../../kit/message';
import { fractionOf, wordCount } from '../measures';
import type { WordListEntry } from '../types';

interface Oddity {
  reason: Phrase;
  test: (text: string) => boolean;
}

/** A trait that this fraction of the entries share is normal for their list. */
const COMMON = 0.5;
const SAMPLE_SIZE = 1000;

const ODDITIES: Oddity[] = [
  { reason: phrase('doubt.brackets'), test: (text) => /[()[\]{}<>]/.test(text) },
  { reason: phrase('doubt.digits'), test: (text) => /\d/.test(text) },
  { reason: phrase('doubt.mark'), test: (text) => /[:;=|@#*/\\~^+]| [-–—] /.test(text) },
];
const SENTENCE: Oddity = { reason: phrase('doubt.severalWords'), test: (text) => wordCount(text) > 2 };

/** Returns a function that says why an entry is unlike the rest of this list, or undefined if it is not. */
export function oddityFinderFor(entries: WordListEntry[]): (text: string) => Phrase | undefined {
  const step = Math.ceil(entries.length / SAMPLE_SIZE);
  const sample = entries.filter((_entry, index) => index % step === 0).map(({ text }) => text);
  const isOfSingleWords = fractionOf(sample, (text) => !text.includes(' ')) >= 0.5;
  const oddities = [...(isOfSingleWords ? [SENTENCE] : []), ...ODDITIES].filter(
    ({ test }) => fractionOf(sample, test) < COMMON,
  );
  return (text) => oddities.find(({ test }) => test(text))?.reason;
}
