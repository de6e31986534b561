import { z } from 'zod';
import { adviserInputOf } from '../../src/kit/adviser-input';
import { defineGame } from '../../src/kit/define-game';
import { ANONYMOUS } from '../../src/people/caller';
import { deal as dealRound } from '../../src/play/dealing/deal';
import { Dealer } from '../../src/play/dealing/dealer';
import { NO_RESULTS, present } from '../../src/play/present';
import { resign } from '../../src/play/turns/departures';
import { playMove } from '../../src/play/turns/turns';
import { deal, hintOf, playAll, read, refusalOf } from '../games/playing';

const NIM = {
  kind: 'nim',
  title: 'Nim',
  howToPlay: 'Take one to three sticks. Whoever takes the last one wins.',
  seats: { min: 2, max: 2 },
  deal: (_options, { first }) => ({ sticks: 5, seat: first }),
  seatToMove: ({ seat }) => seat,
  legalMoves: ({ sticks }) => [1, 2, 3].filter((take) => take <= sticks).map((take) => ({ take })),
  play: ({ sticks, seat }, { take }) => ({ state: { sticks: sticks - take, seat: 1 - seat } }),
  outcomes: ({ sticks, seat }) => (sticks ? null : [0, 1].map((each) => (each === seat ? 'lost' : 'won'))),
  view: ({ sticks }) => ({ sticks }),
};
const nim = defineGame(NIM);
const taking = (...takes) => takes.map((take) => ({ take }));

test('a game that is only rules says whose turn it is and who has won, and can be drawn', () => {
  const state = deal(nim);
  expect(read(nim.greeting(state))).toBe('Your turn.');
  expect(playAll(nim, state, taking(2)).message).toBe('Your turn.');
  expect(playAll(nim, state, taking(2, 3)).message).toBe('Player 2 wins!');
  expect(nim.drawing.draw({ sticks: 5 })).toEqual(['sticks: 5']);
});

test('a move that is not listed never reaches `play`, unless the game checks its own', () => {
  const play = jest.fn(NIM.play);
  expect(refusalOf(() => playAll(defineGame({ ...NIM, play }), deal(nim), taking(4))).code).toBe('illegal-move');
  expect(play).not.toHaveBeenCalled();
  expect(playAll(defineGame({ ...NIM, checksMoves: true }), deal(nim), taking(4)).state.sticks).toBe(1);
});

test("a hint is the hard bot's move, and without a bot there is none", () => {
  const rules = defineGame({ ...NIM, bot: (_view, { level }) => ({ take: level === 'hard' ? 1 : 3 }) });
  expect(hintOf(rules, adviserInputOf(rules, { setup: {}, state: deal(rules) })).move).toEqual({ take: 1 });
  expect(nim.hint).toBeUndefined();
});

test('a score has a board named after its kind, for the default setup', () => {
  const { scoring } = defineGame({ ...NIM, scoring: { better: 'fewer', score: () => 0 } });
  expect([scoring.boards, scoring.board({})]).toEqual([{ nim: 'Nim' }, 'nim']);
  expect([scoring.isStandard({}), scoring.isStandard({ sticks: 9 })]).toEqual([true, false]);
});

test('a variant of a game plays by its own rules, and a member that is undefined has its default', () => {
  const outcomes = (state) => NIM.outcomes(state)?.toReversed() ?? null;
  const misere = defineGame({ ...nim, outcomes, greeting: undefined });
  expect(playAll(misere, deal(misere), taking(2, 3)).message).toBe('Player 1 wins!');
  expect(read(misere.greeting(deal(misere)))).toBe('Your turn.');
});

test("a listed move is legal without its schema's defaults", () => {
  const move = z.object({ take: z.int(), isLoud: z.boolean().default(false) });
  expect(playAll(defineGame({ ...NIM, schemas: { move } }), deal(nim), taking(2)).state.sticks).toBe(3);
});

describe('in play', () => {
  const now = new Date();
  const dealt = (game, options = {}) =>
    new Dealer({}, { deal: dealRound }).firstRound(defineGame({ ...NIM, ...game }), options, now);
  const shown = (game) => present(game, { caller: ANONYMOUS }, NO_RESULTS, now);

  test('people who share a screen see the secrets and the moves of the one to move', async () => {
    const game = await dealt({ view: (_state, { seat }) => ({ hand: seat }) });
    expect([game, playMove(game, { take: 3 }, null, now)].map(shown)).toMatchObject([
      { view: { hand: 0 }, legalMoves: taking(1, 2, 3) },
      { view: { hand: 1 }, legalMoves: taking(1, 2) },
    ]);
  });

  test('a watcher sees no secret and no moves', async () => {
    const game = await dealt({ view: (_state, { seat }) => ({ hand: seat }) }, { online: true });
    expect(shown({ ...game, status: 'playing' })).toMatchObject({ view: { hand: null }, legalMoves: [] });
  });

  test('a leaving that the rules end the game for names the winner', async () => {
    const game = await dealt({
      seats: { min: 3, max: 3 },
      withdraw: () => ({ sticks: 0 }),
      outcomes: ({ sticks }) => (sticks ? null : ['lost', 'lost', 'won']),
    });
    expect(shown(resign(game, 0, now)).message).toBe('Player 1 gave up. Player 3 wins!');
  });

  test('the same move rolls the same dice, and the next one rolls afresh', async () => {
    const game = await dealt({ play: (state, _move, { random }) => ({ state, result: { die: random.below(1e9) } }) });
    const roll = (before) => playMove(before, { take: 1 }, null, now);
    const die = (after) => after.lastMoves.at(-1).result.die;
    expect(die(roll(game))).toBe(die(roll(game)));
    expect(die(roll(roll(game)))).not.toBe(die(roll(game)));
  });

  test('text that looks like the mention of a seat that is not there stays as it is', async () => {
    expect(shown(await dealt({ greeting: () => 'Type {7:X} to win.' })).message).toBe('Type {7:X} to win.');
  });
});
