import { winnerOf } from '../../../src/games/tic-tac-toe/lines';
import { otherMark, withSquare } from '../../../src/games/tic-tac-toe/marks';
import { boardName, cellOf, placeOf } from '../../../src/games/ultimate-tic-tac-toe/places';
import { DRAW, LOSS, WIN } from '../../../src/games/ultimate-tic-tac-toe/playout';
import { moveAt, placeOfMove, Position } from '../../../src/games/ultimate-tic-tac-toe/position';
import { reasonFor } from '../../../src/games/ultimate-tic-tac-toe/reasons';
import { ultimateTicTacToe as rules } from '../../../src/games/ultimate-tic-tac-toe/rules';
import { search } from '../../../src/games/ultimate-tic-tac-toe/search';
import { adviserInputOf, askBot } from '../../../src/kit/adviser-input';
import { range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { hintOf, read, stepOf, viewOf } from '../playing';
import { dealRound, dictionary } from '../playouts';

const ask = (state) => adviserInputOf(rules, { setup: {}, state });
const after = (state, move) => stepOf(rules, state, move, dictionary).state;
const positionOf = (state) => Position.of(viewOf(rules, state, false), state.toMove);
const packed = (move) => moveAt(placeOf(move).board, placeOf(move).square);
const unpacked = (move) => cellOf(placeOfMove(move));

/** Plays a game between two levels, where null stands for random play. */
function playGame(levels, round) {
  const random = new Random(`game ${round}`);
  const turns = [];
  let state = dealRound(rules, { setup: {}, seed: '', round, seats: 2, previous: null });
  while (!rules.outcomes(state)) {
    const level = levels[rules.seatToMove(state)];
    const move = level ? askBot(rules, ask(state), level, random) : random.pick(rules.legalMoves(state));
    turns.push({ state, move });
    state = after(state, move);
  }
  return { turns, outcomes: rules.outcomes(state) };
}

/** What a move is worth under perfect play, by the real rules. */
function trueValue(state, move) {
  const next = after(state, move);
  const outcomes = rules.outcomes(next);
  if (outcomes) return outcomes.includes('won') ? WIN : DRAW;
  return WIN - bestValue(next);
}

function bestValue(state) {
  let best = LOSS;
  for (const move of rules.legalMoves(state)) if (best < WIN) best = Math.max(best, trueValue(state, move));
  return best;
}

const games = range(60).map((game) => playGame([null, null], game + 1));
const turns = games.flatMap((game) => game.turns);
const endings = turns
  .map(({ state }) => state)
  .filter(
    (state) => rules.legalMoves(state).length > 1 && rules.legalMoves({ ...state, activeBoard: null }).length <= 7,
  );

test('the search plays by the same rules as the game', () => {
  for (const game of games) {
    const position = positionOf(game.turns[0].state);
    for (const { state, move } of game.turns) {
      const legal = rules.legalMoves(state).map(packed).sort().join();
      expect(position.moves().sort().join()).toBe(legal);
      expect(positionOf(state).moves().sort().join()).toBe(legal);
      position.play(packed(move));
    }
    expect(position.moves()).toEqual([]);
    expect(position.isWon).toBe(game.outcomes.includes('won'));
  }
});

test('hard plays endings perfectly, and its hints promise only what is so', () => {
  expect(new Set(endings.map(bestValue))).toEqual(new Set([WIN, DRAW, LOSS]));
  for (const state of endings) {
    const { move, reason } = hintOf(rules, ask(state), new Random('ending'));
    const value = bestValue(state);
    expect(trueValue(state, move)).toBe(value);
    expect(/you win|you can win/.test(reason)).toBe(value === WIN);
    expect(reason.includes('can win with careful play')).toBe(value === LOSS);
  }
});

test('even a short search gives away no win in one move that it could avoid', () => {
  const losesAtOnce = (state, move) => positionOf(state).after(move).canWinAtOnce();
  const risky = turns.filter(({ state, move }) => losesAtOnce(state, packed(move)));
  expect(risky.length).toBeGreaterThan(20);
  for (const { state } of risky) {
    const { move, proven } = search(positionOf(state), 100, new Random('risk'));
    expect(proven === LOSS || !losesAtOnce(state, move)).toBe(true);
    expect(rules.legalMoves(state)).toContainEqual(unpacked(move));
  }
});

describe('what a reason says is true', () => {
  const completes = (squares, square, mark) =>
    squares[square] === '.' && winnerOf(withSquare(squares, square, mark)) === mark;
  const isOneAway = (squares, mark) => range(9).some((square) => completes(squares, square, mark));
  const explained = turns.map(({ state, move }) => ({
    ...placeOf(move),
    state,
    next: after(state, move),
    mark: state.toMove,
    rival: otherMark(state.toMove),
    reason: read(reasonFor(positionOf(state), { move: packed(move), proven: null }, state.toMove)),
  }));

  test.each([
    ['so you win', ({ next, mark }) => winnerOf(next.bigBoard) === mark],
    ['is a draw', ({ next }) => rules.outcomes(next)[0] === 'draw'],
    ['only square', ({ state }) => rules.legalMoves(state).length === 1],
    [
      'square wins',
      ({ next, board, mark, reason }) => next.bigBoard[board] === mark && reason.includes(read(boardName(board))),
    ],
    ['needed for three', ({ state, board, rival }) => completes(state.bigBoard, board, rival)],
    ['one board away', ({ next, mark }) => isOneAway(next.bigBoard, mark)],
    ['blocks a line', ({ state, board, square, rival }) => completes(state.boards[board], square, rival)],
    ['one away from', ({ next, board, mark }) => isOneAway(next.boards[board], mark)],
    ['any open board', ({ next }) => next.activeBoard === null],
    [
      'It sends',
      ({ next, reason }) =>
        rules.legalMoves(next).every((move) => reason.includes(read(boardName(placeOf(move).board)))),
    ],
    [
      'cannot win in one',
      ({ next, rival }) => rules.legalMoves(next).every((move) => !isOneAway(next.boards[placeOf(move).board], rival)),
    ],
  ])('"%s"', (words, isTrue) => {
    const claims = explained.filter(({ reason }) => reason.includes(words));
    expect(claims.length).toBeGreaterThan(0);
    expect(claims.filter((claim) => !isTrue(claim))).toEqual([]);
  });
});

test("a hint is the hard bot's move", () => {
  const question = ask(games[0].turns[30].state);
  expect(hintOf(rules, question, new Random('same')).move).toEqual(askBot(rules, question, 'hard', new Random('same')));
});

test('medium wins most games against easy', () => {
  const wins = range(10).filter((game) => playGame(['medium', 'easy'], game + 1).outcomes[0] === 'won');
  expect(wins.length).toBeGreaterThanOrEqual(7);
});

test('only hints and the hard bot are heavy, and only where there is a choice', () => {
  const opening = ask(turns[0].state);
  const forced = ask(turns.find(({ state }) => rules.legalMoves(state).length === 1).state);
  const levels = ['easy', 'medium', 'hard', undefined];
  expect(levels.map((level) => rules.hasHeavySearch(opening, level))).toEqual([false, false, true, true]);
  expect(rules.hasHeavySearch(forced)).toBe(false);
});
