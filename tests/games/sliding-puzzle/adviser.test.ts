import { slidingPuzzle as rules } from '../../../src/games/sliding-puzzle/rules';
import { shuffledTiles } from '../../../src/games/sliding-puzzle/tiles';
import { adviserInputOf } from '../../../src/kit/adviser-input';
import { Random } from '../../../src/kit/random';
import { stepOf, hintOf } from '../playing';
import { frozen } from '../playouts';

const setup = rules.setUp({});
const stateOf = (tiles) => ({ size: Math.sqrt(tiles.length), tiles, turns: 0 });
const dealt = (size) => stateOf(shuffledTiles(size, new Random('deal')));
const ask = (state, plan = null) => frozen(adviserInputOf(rules, { setup, state }, { plan }));
const hint = (state, plan = null) => hintOf(rules, ask(state, plan));
const after = (state, slides) => slides.reduce((now, tile) => stepOf(rules, now, { tile }, null).state, state);

describe('sliding puzzle hints', () => {
  it.each([3, 4, 5, 6])('solve size %i after the player strays, in as many turns as they say', (size) => {
    let state = dealt(size);
    const first = hint(state);
    let strayed = first.move;
    for (let strays = 0; strays < 3; strays++) {
      strayed = rules.legalMoves(state).find(({ tile }) => tile !== strayed.tile);
      state = after(state, [strayed.tile]);
    }
    expect(rules.hasHeavySearch(ask(state, first.plan))).toBe(true);

    let { plan } = hint(state, first.plan);
    for (let left = plan.slides.length - 1; left >= 0; left--) {
      expect(rules.hasHeavySearch(ask(state, plan))).toBe(false);
      const advice = hint(state, plan);
      expect(advice.reason).toContain(left === 0 ? 'finish the puzzle' : `finish in ${left} more turn`);
      state = after(state, [advice.move.tile]);
      plan = advice.plan;
    }
    expect(rules.outcomes(state)).toEqual(['won']);
  });

  describe('with a plan', () => {
    const start = dealt(4);
    const { plan } = hint(start);
    const ahead = after(start, plan.slides.slice(0, 6));
    const wrong = rules.legalMoves(ahead).find(({ tile }) => !plan.slides.slice(5, 7).includes(tile)).tile;

    it.each([
      ['follows several moves without asking', ahead, 6],
      ['steps off and back', after(ahead, [wrong, wrong]), 6],
      ['takes a move back', after(ahead, [plan.slides[5]]), 5],
    ])('keep it when the player %s', (_what, state, next) => {
      const kept = hint(ahead, plan).plan;
      expect(rules.hasHeavySearch(ask(state, kept))).toBe(false);
      expect(hint(state, kept)).toMatchObject({ move: { tile: plan.slides[next] }, plan });
    });

    it('charge at most one turn to put a wrong move right', () => {
      expect(hint(after(ahead, [wrong]), plan).plan.slides.length).toBeLessThanOrEqual(plan.slides.length - 6 + 1);
    });
  });

  it('are heavy without a plan', () => {
    expect(rules.hasHeavySearch(ask(dealt(4)))).toBe(true);
  });

  it.each([
    [[1, 2, 3, 4, 5, 6, 7, 0, 8], [8], 'Slide tile 8 left to finish the puzzle!'],
    [
      [1, 2, 3, 4, 0, 6, 7, 5, 8],
      [5, 8],
      'Slide tile 5 up, to where it belongs. After that, you can finish in 1 more turn.',
    ],
    [[1, 2, 3, 4, 6, 8, 7, 5, 0], [8, 6, 5, 8], 'Slide tile 8 down, one step closer to where it belongs.'],
    [[1, 2, 3, 4, 8, 5, 7, 6, 0], [5, 8, 6, 5, 8, 6, 5, 8], 'Slide tile 5 down to make room for tile 8.'],
    [[1, 2, 3, 4, 6, 8, 7, 0, 5], [5, 8, 6, 5, 8], 'Slide tile 5 left, one step closer to where it belongs.'],
    [
      [1, 2, 3, 7, 0, 6, 8, 5, 4],
      [5, 4, 6, 5, 4, 8, 7, 4, 5, 6],
      'Slide tile 5 up, to where it belongs, though it will have to move again.',
    ],
  ])('explain %j', (tiles, slides, reason) => {
    expect(hint(stateOf(tiles), { slides }).reason).toContain(reason);
  });
});
