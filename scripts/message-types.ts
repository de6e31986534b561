import { parse, type Token } from '@messageformat/parser';

/** By how a message uses an argument. src/text/formatters.ts has the formatters that are not ICU's own. */
const TYPES: Record<string, string> = {
  argument: 'string | number | Phrase',
  plural: 'number',
  selectordinal: 'number',
  select: 'string | number | boolean',
  number: 'number',
  and: 'string[]',
  or: 'string[]',
  language: 'string',
  lower: 'string',
  day: 'string',
  moment: 'string',
};

/** The source of a type that gives each key the arguments that all its texts take. Throws if a text is not valid ICU. */
export function messageTypes(...catalogues: Record<string, string>[]): string {
  const members = Object.keys(catalogues[0] ?? {}).map((key) => {
    const tokens = catalogues.flatMap((catalogue) => parse(catalogue[key] ?? ''));
    const types = new Map<string, Set<string>>();
    for (const [name, type] of usesIn(tokens, key)) types.set(name, (types.get(name) ?? new Set()).add(`(${type})`));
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
