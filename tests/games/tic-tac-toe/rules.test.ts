import { ticTacToe as rules } from '../../../src/games/tic-tac-toe/rules';
import { cells, deal, playAll, refusalOf, refused, stepOf, viewOf } from '../playing';

const play = (moves, first = 0) => playAll(rules, deal(rules, {}, { first }), cells(moves));

test('X opens, and the marks take turns', () => {
  const { state, result, message } = play('01 20');
  expect([result, message]).toEqual([{ mark: 'O' }, 'Your turn, X.']);
  expect(viewOf(rules, state, false)).toEqual({
    board: [
      [null, 'X', null],
      [null, null, null],
      ['O', null, null],
    ],
    marks: ['X', 'O'],
    winningLine: null,
  });
  expect(rules.seatToMove(state)).toBe(0);
});

test('three in a row wins, and the line is shown', () => {
  const { state, message } = play('00 02 01 11 22 20');
  expect(message).toContain('O wins');
  expect(rules.outcomes(state)).toEqual(['lost', 'won']);
  expect(viewOf(rules, state, true).winningLine).toEqual(cells('02 11 20'));
});

test('a full board with no line is a draw', () => {
  const { state, message } = play('00 11 22 01 21 20 02 12 10');
  expect(message).toContain('draw');
  expect(rules.outcomes(state)).toEqual(['draw', 'draw']);
});

test('whoever begins is X', () => {
  expect([0, 1].map((first) => rules.seatToMove(deal(rules, {}, { first })))).toEqual([0, 1]);
  const { state } = play('00 10 01 11 02', 1);
  expect(viewOf(rules, state, true).marks).toEqual(['O', 'X']);
  expect(rules.outcomes(state)).toEqual(['lost', 'won']);
});

test('a taken square is refused, and a free one is named', () => {
  expect(refusalOf(() => play('00 00'))).toEqual(refused('illegal-move', '{"row":0,"col":1}'));
});

test('there are 5,478 positions and 255,168 games: X wins 131,184, O wins 77,904 and 46,080 are drawn', () => {
  const endingsByBoard = new Map();
  function endingsFrom(state) {
    const board = JSON.stringify(viewOf(rules, state, false).board);
    if (endingsByBoard.has(board)) return endingsByBoard.get(board);
    const endings = { won: 0, lost: 0, draw: 0 };
    const outcomes = rules.outcomes(state);
    if (outcomes) endings[outcomes[0]] = 1;
    for (const move of outcomes ? [] : rules.legalMoves(state)) {
      const later = endingsFrom(stepOf(rules, state, move).state);
      for (const outcome in endings) endings[outcome] += later[outcome];
    }
    endingsByBoard.set(board, endings);
    return endings;
  }

  expect(endingsFrom(deal(rules))).toEqual({ won: 131_184, lost: 77_904, draw: 46_080 });
  expect(endingsByBoard.size).toBe(5478);
});
