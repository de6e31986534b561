import { mention, phrase, prompt } from '../../src/kit/message';
import catalogue from '../../src/text/catalogues/en.json';
import { say } from '../../src/text/say';

test.each([
  [phrase('seats.waiting', { free: 1 }), 'Waiting for 1 more player.'],
  [phrase('seats.waiting', { free: 2 }), 'Waiting for 2 more players.'],
  [phrase('sliding.notBesideGap', { choices: ['1', '2', '3'] }), expect.stringContaining('pick 1, 2 or 3.')],
  [phrase('seats.onlyOne', { title: phrase('simon.title') }), 'Simon is played alone.'],
  [[phrase('game.over'), phrase('turn.yours')], 'This game is over. Your turn.'],
])('%j is put into words', (message, words) => {
  expect(say(message)).toEqual(words);
});

test.each(["It's {0:X}'s turn, {name} #1", 'game.over'])('the stored sentence %j is shown as it is', (text) => {
  expect(say(text)).toBe(text);
});

test('an argument is text, whatever it holds', () => {
  expect(say(phrase('hangman.answer', { answer: "{answer} # ''" }))).toBe(`The answer was "{answer} # ''".`);
});

test('a prompt reads one way to the mover and another to the rest', () => {
  const message = prompt(1, mention(1), phrase('turn.yours'));
  expect([say(message, (seat) => seat === 1), say(message, (seat) => seat === 0)]).toEqual([
    'Your turn.',
    `Waiting for ${mention(1)}.`,
  ]);
});

test('no sentence for a player says "group", which the page calls a class', () => {
  const forPlayers = Object.entries(catalogue).filter(([key]) => !key.startsWith('terminal.'));
  expect(forPlayers.filter(([, text]) => /(?<![{\w])group/i.test(text))).toEqual([]);
});
