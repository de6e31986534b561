import { RUDE_WORDS } from '../../src/profanity/list';

test('each rude word is written once', () => {
  const all = RUDE_WORDS.flatMap(({ anywhereInNames = [], wholeInNames = [], gridsOnly = [] }) => [
    ...anywhereInNames,
    ...wholeInNames,
    ...gridsOnly,
  ]);
  expect(all.filter((word, index) => all.indexOf(word) !== index)).toEqual([]);
});
