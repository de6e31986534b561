import { SQUARES_BY_LEVEL } from '../../../src/games/tic-tac-toe/adviser';
import { ticTacToe as rules } from '../../../src/games/tic-tac-toe/rules';
import { adviserInputOf, askBot } from '../../../src/kit/adviser-input';
import { range } from '../../../src/kit/arrays';
import { cellAt, indexOf } from '../../../src/kit/grid';
import { Random } from '../../../src/kit/random';
import { hintOf, stepOf } from '../playing';
import { dictionary } from '../playouts';

function stateOf(squares, xSeat = 0) {
  return { squares, xSeat, toMove: squares.split('X').length > squares.split('O').length ? 'O' : 'X' };
}

const ask = (state) => adviserInputOf(rules, { setup: {}, state });
const choices = (level, state) => SQUARES_BY_LEVEL[level](state.squares, state.toMove);

/** Folds the game tree from the empty board, with seat 0 limited to the level's choices and seat 1 free. */
function overEveryLine(level, xSeat, { ending, botTurn, rivalTurn }) {
  const known = new Map();
  function visit(state) {
    const outcomes = rules.outcomes(state);
    if (outcomes) return ending(outcomes[0]);
    if (!known.has(state.squares)) {
      const isBot = rules.seatToMove(state) === 0;
      const moves = isBot ? choices(level, state).map((square) => cellAt(square, 3)) : rules.legalMoves(state);
      const results = moves.map((move) => visit(stepOf(rules, state, move, dictionary).state));
      known.set(state.squares, isBot ? botTurn(results, state) : rivalTurn(results));
    }
    return known.get(state.squares);
  }
  return visit(stateOf('.........', xSeat));
}

const average = (values) => values.reduce((sum, value) => sum + value) / values.length;
const best = (values) => Math.max(...values);

function chanceOfLosing(level, xSeat, rivalTurn) {
  return overEveryLine(level, xSeat, { ending: (outcome) => Number(outcome === 'lost'), botTurn: average, rivalTurn });
}

describe.each([
  ['X', 0],
  ['O', 1],
])('a bot playing %s', (_mark, xSeat) => {
  test('never loses at hard, whichever of its choices it makes and whatever the reply', () => {
    const union = (lists) => [...new Set(lists.flat())].sort();
    const endings = overEveryLine('hard', xSeat, {
      ending: (outcome) => [outcome],
      rivalTurn: union,
      botTurn(results, state) {
        const move = askBot(rules, ask(state), 'hard', new Random(state.squares));
        expect(choices('hard', state)).toContain(indexOf(move, 3));
        expect(hintOf(rules, ask(state), new Random(state.squares)).move).toEqual(move);
        return union(results);
      },
    });
    expect(endings).toEqual(['draw', 'won']);
  });

  test('loses most games at easy to a careful player, and some even to a random one', () => {
    expect(chanceOfLosing('easy', xSeat, best)).toBeGreaterThan(0.75);
    expect(chanceOfLosing('easy', xSeat, average)).toBeGreaterThan(0.1);
  });

  test('can be beaten at medium, but less often than at easy', () => {
    expect(chanceOfLosing('medium', xSeat, best)).toBeGreaterThan(0);
    expect(chanceOfLosing('medium', xSeat, best)).toBeLessThan(chanceOfLosing('easy', xSeat, best));
    expect(chanceOfLosing('medium', xSeat, average)).toBeLessThan(chanceOfLosing('easy', xSeat, average) / 3);
  });
});

test.each(['easy', 'medium', 'hard'])('%s takes a win rather than block', (level) => {
  expect(choices(level, stateOf('XX.OO....'))).toEqual([2]);
});

test.each([
  ['XX.OO....', [2], 'you win!'],
  ['XX..O....', [2], 'X could get three in a row with this square'],
  ['XX.XO...O', [2, 6], 'X has more than one way to win'],
  ['XO..X...O', [3, 6], 'two ways to win, and O can block only one'],
  ['XO.......', [3, 4, 6], 'you can win whatever O does'],
  ['X........', [4], 'the only safe square'],
  ['X...O...X', [1, 3, 5, 7], 'X has to block you'],
  ['....X....', [0, 2, 6, 8], 'Some squares let X set a trap'],
  ['.........', range(9), 'O cannot beat you'],
  ['XOXXOOOX.', [8], 'the last square'],
])('the hint for %s is one of %j, because "%s"', (squares, expected, words) => {
  const state = stateOf(squares);
  expect(choices('hard', state)).toEqual(expected);
  expect(hintOf(rules, ask(state), new Random(squares)).reason).toContain(words);
});
