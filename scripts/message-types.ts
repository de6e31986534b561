import { parse, type Token } from '@messageformat/parser';

/** By how a message uses an argument. src/text/say.ts has the formatters that are not ICU's own. */
const TYPES: Record<string, string> = {
  argument: 'string | number | Phrase',
  plural: 'number',
  selectordinal: 'number',
  select: 'string | number | boolean',
  number: 'number',
  and: 'string[]',
  or: 'string[]',
  language: 'string',
};

/** The source of a type that gives each key of a catalogue its arguments. Throws if a text is not valid ICU. */
export function messageTypes(catalogue: Record<string, string>): string {
  const members = Object.entries(catalogue).map(([key, text]) => {
    const types = new Map<string, Set<string>>();
    for (const [name, type] of usesIn(parse(text), key))
      types.set(name, (types.get(name) ?? new Set()).add(`(${type})`));
    const fields = [...types].map(([name, all]) => `${name}: ${[...all].join(' & ')}`);
    return `  '${key}': [${fields.length > 0 ? `{ ${fields.join('; ')} }` : ''}];\n`;
  });
  return `export interface MessageArguments<Phrase> {\n${members.join('')}}\n`;
}

function usesIn(tokens: Token[], key: string): [name: string, type: string][] {
  return tokens.flatMap((token) => {
    if (!('arg' in token)) return [];
    const use = token.type === 'function' ? token.key : token.type;
    const type = TYPES[use];
    if (type === undefined) throw new Error(`The message "${key}" uses the unknown formatter "${use}"`);
    const inner = 'cases' in token ? token.cases.flatMap((each) => usesIn(each.tokens, key)) : [];
    return [[token.arg, type], ...inner];
  });
}
