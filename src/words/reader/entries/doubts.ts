import { alphabetOf } from '../../../kit/letters';
import { phrase, type Phrase } from '../../../kit/message';
import type { WordListEntry } from '../../types';
import { fractionOf, isAllCapitals, wordCount } from '../measures';

const SAMPLE_SIZE = 1000;

/** Only Turkish and its kin write İ, and in them a capital I is not an i. */
export const hasTurkishCapitals = (text: string) => text.includes('İ') && isAllCapitals(text);

/** Returns a function that says why an entry, as it was written, is unlike the rest of this list, if it is. */
export function oddityFinderFor(entries: WordListEntry[], language: string): (text: string) => Phrase | undefined {
  const step = Math.ceil(entries.length / SAMPLE_SIZE);
  const sample = entries.filter((_entry, index) => index % step === 0).map(({ text }) => text);
  const isOfSingleWords = fractionOf(sample, (text) => !text.includes(' ')) >= 0.5;
  const oddities: [Phrase, (text: string) => boolean][] = [
    [phrase('doubt.severalWords'), (text) => isOfSingleWords && wordCount(text) > 2],
    [phrase('doubt.brackets'), (text) => /[()[\]{}<>]/.test(text)],
    [phrase('doubt.digits'), (text) => /\d/.test(text)],
    [phrase('doubt.mark'), (text) => /[:;=|@#*/\\~^+]| [-–—] /.test(text)],
    [phrase('doubt.turkish'), (text) => hasTurkishCapitals(text) && !alphabetOf(language).letters.includes('ı')],
  ];
  // What half of the entries have is normal for their list.
  const rare = oddities.filter(([, test]) => fractionOf(sample, test) < 0.5);
  return (text) => rare.find(([, test]) => test(text))?.[0];
}
