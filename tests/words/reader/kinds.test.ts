import { KINDS } from './kinds';
import { inShort, read } from './reading';

describe.each(Object.entries(KINDS))('%s', (_kind, lists) => {
  test.each(lists.map(([content, entries, options]) => [String(content), content, entries, options]))(
    '%j',
    async (_name, content, expected, options) => {
      expect((await read(content, options)).entries.map(inShort).join(' | ')).toBe(expected);
    },
  );
});
