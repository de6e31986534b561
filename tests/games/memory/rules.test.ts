import { memory as rules } from '../../../src/games/memory/rules';
import { range } from '../../../src/kit/arrays';
import { deal, playAll, read, refusalOf, refused, viewOf } from '../playing';

/** Four pairs, with each card beside its twin. */
const table = (seats = 1) => ({ ...deal(rules, { pairs: 4 }, { seats }), faces: [0, 0, 1, 1, 2, 2, 3, 3] });
const flip = (state, ...cards) =>
  playAll(
    rules,
    state,
    cards.map((card) => ({ card })),
  );
const DOWN = { state: 'down', face: null };

test.each([2, 10, 32])('a deal of %i pairs has each face twice', (pairs) => {
  expect(deal(rules, { pairs }).faces.toSorted((a, b) => a - b)).toEqual(range(pairs).flatMap((face) => [face, face]));
});

test('ten pairs are the default, and the only standard deck', () => {
  expect(rules.setUp({})).toEqual({ pairs: 10 });
  expect([10, 9].map((pairs) => rules.scoring.isStandard(rules.setUp({ pairs })))).toEqual([true, false]);
});

test('a first flip shows its card and is not yet a turn', () => {
  const { state, result } = flip(table(), 2);
  expect(result).toEqual({ face: 1, match: null });
  expect(viewOf(rules, state, false)).toEqual({
    cards: Array(8).fill(DOWN).with(2, { state: 'up', face: 1 }),
    lastMiss: null,
    matches: [0],
    turns: 0,
  });
});

test('a miss turns both cards down, is shown until the next flip, and passes the move on', () => {
  const { state, result } = flip(table(2), 2, 0);
  expect(result).toEqual({ face: 0, match: false });
  expect(viewOf(rules, state, false)).toEqual({
    cards: Array(8).fill(DOWN),
    lastMiss: [
      { card: 2, face: 1 },
      { card: 0, face: 0 },
    ],
    matches: [0, 0],
    turns: 1,
  });
  expect(rules.seatToMove(state)).toBe(1);
  expect(viewOf(rules, flip(state, 5).state, false).lastMiss).toBeNull();
  expect(rules.seatToMove(flip(state, 2, 0).state)).toBe(0);
});

test('a match removes both cards and keeps the move', () => {
  const { state, result } = flip(table(2), 0, 1);
  const { cards, matches } = viewOf(rules, state, false);
  expect(result).toEqual({ face: 0, match: true });
  expect(cards.slice(0, 3)).toEqual([{ state: 'removed', face: 0 }, { state: 'removed', face: 0 }, DOWN]);
  expect([matches, rules.seatToMove(state)]).toEqual([[1, 0], 0]);
});

test.each([
  [[8], 'from 0 to 7'],
  [[0, 0], 'already face up'],
  [[0, 1, 0], 'already been matched'],
])('flipping %j is refused', (cards, words) => {
  expect(refusalOf(() => flip(table(), ...cards))).toEqual(refused('illegal-move', words));
});

test('alone, clearing the table wins, and the score is the turns', () => {
  const { state, message } = flip(table(), 0, 2, ...range(8));
  expect([rules.outcomes(state), rules.scoring.score(state)]).toEqual([['won'], 5]);
  expect(message).toContain('5 turns');
});

test('a game given up tells how far it got', () => {
  expect(read(rules.summary(flip(table(), 0, 1).state))).toBe('You found 1 of 4 pairs in 1 turn.');
});

test('most matches wins, and those tied on top draw', () => {
  const won = flip(table(2), 0, 1, 2, 4, 2, 3, 4, 5, 6, 7);
  expect([rules.outcomes(won.state), won.message]).toEqual([['lost', 'won'], 'Player 2 wins with 3 pairs!']);
  const tied = flip(table(3), 0, 1, 2, 3, 4, 6, 4, 5, 6, 7);
  expect(rules.outcomes(tied.state)).toEqual(['draw', 'draw', 'lost']);
  expect(tied.message).toBe("It's a draw between Player 1 and Player 2, with 2 pairs each!");
});

describe('a seat that withdraws', () => {
  test('has its card turned back, and is skipped from then on', () => {
    const state = rules.withdraw(flip(table(3), 0).state, 0);
    expect(viewOf(rules, state, false).cards[0]).toEqual(DOWN);
    expect(rules.seatToMove(state)).toBe(1);
    expect(rules.seatToMove(flip(state, 0, 2, 0, 2).state)).toBe(1);
  });

  test("does not disturb another seat's turn", () => {
    const state = rules.withdraw(flip(table(3), 0).state, 1);
    expect(viewOf(rules, state, false).cards[0].state).toBe('up');
    expect(rules.seatToMove(flip(state, 2).state)).toBe(2);
  });

  test('cannot win, even with the most matches', () => {
    const state = rules.withdraw(flip(table(3), ...range(6)).state, 0);
    expect(rules.outcomes(flip(state, 6, 7).state)).toEqual(['lost', 'won', 'lost']);
  });
});
