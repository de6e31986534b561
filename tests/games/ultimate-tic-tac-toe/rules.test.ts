import { ultimateTicTacToe as rules } from '../../../src/games/ultimate-tic-tac-toe/rules';
import { cells, deal, playAll, refusalOf, refused, stepOf, viewOf } from '../playing';

const play = (moves, state = deal(rules)) => playAll(rules, state, cells(moves));

/** O takes the middle board along its top row. */
const O_TAKES_MIDDLE = '44 33 11 34 14 35';

const CLOSED = { X: 'XXX.OO...', O: 'OOO.XX...', '=': 'XOXXOOOXX' };

/** X to move in the one open board, which holds the given squares. */
function lastBoard(bigBoard, squares) {
  return { ...deal(rules), bigBoard, boards: [...bigBoard].map((standing) => CLOSED[standing] ?? squares) };
}

test('the square played names the next small board', () => {
  const { state, result, message } = play('35');
  const view = viewOf(rules, state, false);
  expect([result, view.board[3][5], view.activeBoard]).toEqual([{ mark: 'X' }, 'X', { row: 0, col: 2 }]);
  expect(rules.legalMoves(state)).toEqual(cells('06 07 08 16 17 18 26 27 28'));
  expect(message).toContain('top right');
  expect(viewOf(rules, state, true).activeBoard).toBeNull();
});

test('a move in another board or on a taken square is told where to go', () => {
  expect(refusalOf(() => play('35 44'))).toEqual(refused('illegal-move', 'top right board, such as {"row":0,"col":6}'));
  expect(refusalOf(() => play('44 44'))).toEqual(refused('illegal-move', 'taken'));
});

test('a won board is closed, and being sent there frees the choice', () => {
  expect(play(O_TAKES_MIDDLE).message).toContain('O takes the middle board');
  const { state } = play(`${O_TAKES_MIDDLE} 17`);
  expect(viewOf(rules, state, false)).toMatchObject({
    activeBoard: null,
    smallBoards: [
      [null, null, null],
      [null, 'O', null],
      [null, null, null],
    ],
  });
  expect(rules.legalMoves(state)).toHaveLength(81 - 9 - 3);
  expect(refusalOf(() => play('55', state))).toEqual(refused('illegal-move', 'any open board'));
});

test('a move that closes the very board it names frees the choice', () => {
  const { state } = play('01 03 02 06 00', { ...deal(rules), activeBoard: 0 });
  expect(viewOf(rules, state, false).smallBoards[0][0]).toBe('X');
  expect(viewOf(rules, state, false).activeBoard).toBeNull();
});

test('three small boards in a row win', () => {
  const { state, message } = play('00', lastBoard('.XXOO=XO=', '.XX.OO...'));
  expect(message).toContain('X wins');
  expect(rules.outcomes(state)).toEqual(['won', 'lost']);
  expect(viewOf(rules, state, true).winningLine).toEqual(cells('00 01 02'));
});

test.each([
  ['completes no line for a player', '.XXXOOXO='],
  ['makes no line with other drawn boards', '.==XOOOXX'],
])('a drawn board %s, and all closed is a draw', (_name, bigBoard) => {
  const { state, message } = play('00', lastBoard(bigBoard, '.OXXOOOXX'));
  expect(message).toContain('draw');
  expect(viewOf(rules, state, true).smallBoards[0][0]).toBe('draw');
  expect(viewOf(rules, state, true).winningLine).toBeNull();
  expect(rules.outcomes(state)).toEqual(['draw', 'draw']);
});

test('whoever begins is X', () => {
  const state = deal(rules, {}, { first: 1 });
  expect([viewOf(rules, state, false).marks, rules.seatToMove(state)]).toEqual([['O', 'X'], 1]);
});

test('there are 81, 720, 6,336, 55,080 and 473,256 sequences of one to five moves', () => {
  const sequences = [0, 0, 0, 0, 0];
  function explore(state, depth) {
    const moves = rules.legalMoves(state);
    sequences[depth] += moves.length;
    if (depth + 1 === sequences.length) return;
    for (const move of moves) explore(stepOf(rules, state, move).state, depth + 1);
  }

  explore(deal(rules), 0);
  expect(sequences).toEqual([81, 720, 6336, 55_080, 473_256]);
});
