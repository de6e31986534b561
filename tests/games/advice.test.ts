import { BUILT_IN_GAMES } from '../../src/games';
import { adviserInputOf, askBot } from '../../src/kit/adviser-input';
import { Random } from '../../src/kit/random';
import { stepOf, hintOf } from './playing';
import { dictionary, frozen, playouts, samplesOf } from './playouts';

const LEVELS = ['easy', 'medium', 'hard'];
/** Searches are slow under jest, so a few positions stand for all. */
const POSITIONS = 6;

function somePositions(rules) {
  const random = new Random(rules.kind);
  const games = playouts(rules, samplesOf(rules.kind));
  return Array.from({ length: POSITIONS }, () => {
    const { setup, turns } = random.pick(games);
    const turn = random.below(turns.length);
    const history = turns
      .slice(0, turn)
      .map(({ state, move, step }) => ({ seat: rules.seatToMove?.(state) ?? 0, move, result: step.result }));
    const { state } = turns[turn];
    return { state, question: frozen(adviserInputOf(rules, { setup, state }, { history })) };
  });
}

describe.each(BUILT_IN_GAMES)('the adviser of $kind', (rules) => {
  const positions = somePositions(rules);

  test('hints at a legal move, with a reason, and the same again from the same seed', () => {
    for (const { state, question } of positions) {
      const advice = hintOf(rules, question);
      expect(stepOf(rules, state, advice.move, dictionary)).not.toBeNull();
      expect(advice.reason).toMatch(/^\S.*[.!]$/);
      expect(hintOf(rules, structuredClone(question))).toEqual(advice);
    }
  });

  if (rules.seats.max > 1) {
    test.each(LEVELS)('has a bot at %s that plays legal moves', (level) => {
      for (const { question } of positions) {
        expect(question.legalMoves).toContainEqual(askBot(rules, question, level, new Random('bot')));
      }
    });
  }
});
