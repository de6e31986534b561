import { parse, type Token } from '@messageformat/parser';
import { range } from '../src/kit/arrays';

type Catalogue = Record<string, string>;

/** Enough to meet every plural form that a count in a game can take. */
const COUNTS = range(121);

function within(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => [
    token,
    ...('cases' in token ? token.cases.flatMap((each) => within(each.tokens)) : []),
  ]);
}

function argumentsIn(tokens: Token[]): string {
  return [...new Set(tokens.flatMap((token) => ('arg' in token ? token.arg : [])))].sort().join(', ');
}

/** The values that a text tells apart, each as `argument=value`. */
function choicesIn(tokens: Token[]): Set<string> {
  const selects = tokens.flatMap((token) => (token.type === 'select' ? token : []));
  return new Set(
    selects.flatMap(({ arg, cases }) => cases.flatMap(({ key }) => (key === 'other' ? [] : `${arg}=${key}`))),
  );
}

function missingForms(tokens: Token[], locale: string): string[] {
  const rules = new Intl.PluralRules(locale);
  return tokens.flatMap((token) => {
    if (token.type !== 'plural') return [];
    const keys = token.cases.map(({ key }) => key);
    // One that has only `other` and exact counts is worded so that the form does not matter.
    if (keys.every((key) => key === 'other' || key.startsWith('='))) return [];
    const needed = COUNTS.filter((count) => !keys.includes(`=${count}`)).map((count) => rules.select(count));
    return [...new Set(needed)]
      .filter((form) => !keys.includes(form))
      .map((form) => `{${token.arg}} lacks the form ${form}`);
  });
}

function faultsOfText(text: string, english: string, locale: string): string[] {
  const cardinal = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
  const [own, model] = [within(parse(text, { cardinal })), within(parse(english))];
  const faults = missingForms(own, locale);
  if (argumentsIn(own) !== argumentsIn(model)) faults.push(`has {${argumentsIn(own)}}, not {${argumentsIn(model)}}`);
  const [choices, expected] = [choicesIn(own), choicesIn(model)];
  // It may make no choice at all by an argument, as Arabic needs none for a capital letter.
  const isMade = (choice: string) => [...choices].some((each) => each.split('=')[0] === choice.split('=')[0]);
  for (const choice of expected) if (isMade(choice) && !choices.has(choice)) faults.push(`lacks the case ${choice}`);
  for (const choice of choices) if (!expected.has(choice)) faults.push(`has the unknown case ${choice}`);
  return faults;
}

/** Where a catalogue's keys, arguments or plural forms do not fit the English one, or its language. */
export function catalogueFaults(catalogue: Catalogue, english: Catalogue): string[] {
  const locale = catalogue['language.locale'] ?? 'en';
  return Object.keys({ ...english, ...catalogue }).flatMap((key) => {
    const [text, model] = [catalogue[key], english[key]];
    if (text === undefined || model === undefined)
      return `${key}: is ${text === undefined ? 'missing' : 'not in en.json'}`;
    try {
      return faultsOfText(text, model, locale).map((fault) => `${key}: ${fault}`);
    } catch (error) {
      return `${key}: ${(error as Error).message.split('\n')[0] ?? ''}`;
    }
  });
}
