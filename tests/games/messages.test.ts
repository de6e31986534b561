import { hangman } from '../../src/games/hangman/rules';
import { wordSearch } from '../../src/games/word-search/rules';
import { listOf } from '../kit/letters/fixtures';
import { expectPlayerMessage } from '../support/messages';
import { deal, playAll, refusalOf } from './playing';

test.each([
  ['', 'does not start with a capital'],
  ['That square is taken', 'does not end as a sentence does'],
  ['That square is taken. Pick another.', 'is more than one sentence'],
  [`It is ${'very '.repeat(40)}long.`, 'is too long'],
  ['Send `row`.', 'has a backtick'],
  ['Try {"row":0}.', 'has JSON'],
  ['Leave out "size".', 'has a field name'],
  ['Ask for a smaller wordCount.', 'has a field name'],
  ['Follow links.next to play again.', 'has a field name'],
  ['See /v1/games for more.', 'has a route'],
  ['Send an If-Match with it.', 'has a header'],
  ['Add --data-binary to the command.', 'curl flag'],
])('%j is no message for a player: it %s', (text, fault) => {
  expect(() => expectPlayerMessage(text)).toThrow(fault);
});

test('a message does not repeat what was typed, which could be anything', () => {
  const state = deal(wordSearch, { preset: 'classic' });
  const move = { word: 'Mr. {zzz}' };
  const { message, detail } = refusalOf(() => playAll(wordSearch, state, [move, move]));
  expect(detail).toContain('zzz');
  expect(message).not.toContain('zzz');
});

test('a message names no word of a list, as each may be an answer', () => {
  const list = listOf(['cat', 'dog', 'hippopotamus']);
  expect(refusalOf(() => deal(wordSearch, { wordCount: 3 }, { list })).message).toBe(
    'That list has only 2 words of 2 to 9 letters, so choose fewer words or a bigger grid.',
  );
});

test.each(['fr', 'fr-CA', 'fr-u-co-phonebk-x-school'])('a message calls the language %s by its name', (language) => {
  expect(refusalOf(() => deal(hangman, { word: 'ёж', language })).message).toContain('French');
});
