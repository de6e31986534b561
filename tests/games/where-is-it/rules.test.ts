import { whereIsIt as rules } from '../../../src/games/where-is-it/rules';
import { range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { expectUniform } from '../counting';
import { cells, deal, playAll, read, refusalOf, refused, viewOf } from '../playing';

/** 5×5, and hot at row 1, column 4: on an edge, so that clues which wrapped round would show. */
const start = { ...deal(rules, { size: 5 }), hotSquare: 9 };
const guess = (moves) => playAll(rules, start, cells(moves));

test('8×8 is the default, and the only standard size', () => {
  expect(rules.setUp({})).toEqual({ size: 8 });
  expect([8, 9].map((size) => rules.scoring.isStandard(rules.setUp({ size })))).toEqual([true, false]);
});

test('each square has the first colour that applies', () => {
  const initials = range(5).map((row) =>
    range(5)
      .map((col) => guess(`${row}${col}`).result.color[0])
      .join(''),
  );
  expect(initials).toEqual(['bbboo', 'yyyor', 'bbboo', 'bbbby', 'bbbby']);
});

test('the board shows the guesses, and the hot square only once the game is over', () => {
  const { state } = guess('00 03');
  const blank = Array(5).fill(null);
  expect(viewOf(rules, state, false)).toEqual({
    board: [['black', null, null, 'orange', null], blank, blank, blank, blank],
    size: 5,
    turns: 2,
    hotSquare: null,
  });
  expect(viewOf(rules, state, true).hotSquare).toEqual({ row: 1, col: 4 });
  expect(read(rules.summary(state))).toContain('the 2nd row and the 5th column');
});

test.each([
  [0, 2, 'the 1st row and the 3rd column'],
  [10, 11, 'the 11th row and the 12th column'],
])('the summary names square %i, %i in a way that holds whether one counts from 0 or 1', (row, col, words) => {
  expect(read(rules.summary({ size: 12, hotSquare: row * 12 + col, guessed: [] }))).toContain(words);
});

test('finding it wins, and the score is the turns', () => {
  const { state, message } = guess('00 03 14');
  expect(message).toBe('You found it! It took 3 turns.');
  expect([rules.outcomes(state), rules.scoring.score(state)]).toEqual([['won'], 3]);
});

test.each([
  ['00 00', 'already-guessed', '{"row":0,"col":1}'],
  ['05', 'illegal-move', 'from 0 to 4'],
  ['50', 'illegal-move', 'from 0 to 4'],
])('guessing %s is %s', (moves, code, words) => {
  expect(refusalOf(() => guess(moves))).toEqual(refused(code, words));
});

test('it hides anywhere, but never where it was in the last round', () => {
  const random = new Random('hiding');
  const hide = (previous) => range(1000).map(() => deal(rules, { size: 5 }, { random, previous }).hotSquare);
  expectUniform(hide(null), 25);
  const again = hide(start);
  expect(again).not.toContain(start.hotSquare);
  expectUniform(again, 24);
});
