import { BUILT_IN_GAMES } from '../../src/games';
import { Random } from '../../src/kit/random';
import { refusalOf, viewOf } from './playing';
import { dealRound, dictionary, frozen, playouts, samplesOf } from './playouts';

const TURNS_CHECKED = 12;
const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe.each(BUILT_IN_GAMES)('random play of $kind', (rules) => {
  const samples = samplesOf(rules.kind);
  const play = (state, move) => rules.play(state, frozen(move), { dictionary });
  let games;
  /** The first and last turn of each game, and some from between. */
  let turns;

  // All that the rules are given is frozen, so one that changes an argument throws, here or in a test.
  beforeAll(() => {
    const random = new Random('turns');
    games = playouts(rules, samples);
    turns = games.flatMap((game) => {
      const chosen = new Set([
        game.turns[0],
        game.turns.at(-1),
        ...random.shuffled(game.turns).slice(0, TURNS_CHECKED),
      ]);
      return [...chosen].map((turn) => ({ ...turn, game }));
    });
  });

  test('listed moves are distinct and accepted', () => {
    for (const { state } of turns) {
      const moves = rules.legalMoves(state) ?? samples.candidateMoves(state);
      expect(new Set(moves.map((each) => JSON.stringify(each))).size).toBe(moves.length);
      expect(moves.filter((each) => !play(state, each).message)).toEqual([]);
    }
  });

  test('other moves are refused', () => {
    const listedIn = (state) => (rules.legalMoves(state) ?? []).map((move) => JSON.stringify(move));
    const everListed = new Map(
      games.map((game) => [game, new Set(game.turns.flatMap(({ state }) => listedIn(state)))]),
    );
    const random = new Random('others');
    for (const { state, game } of turns) {
      const listed = new Set(listedIn(state));
      const unlisted = [...everListed.get(game)].filter((move) => !listed.has(move));
      const others = random
        .shuffled(unlisted)
        .slice(0, 8)
        .map((move) => JSON.parse(move));
      const notRefused = [...others, ...(samples.forbiddenMoves?.(state) ?? [])].filter(
        (move) => !['illegal-move', 'already-guessed'].includes(refusalOf(() => play(state, move))?.code),
      );
      expect(notRefused).toEqual([]);
    }
  });

  test('all that is stored or shown survives JSON, and plays on the same', () => {
    for (const { state, move, step, game } of turns) {
      const { setup } = game;
      const data = [
        setup,
        rules.options(setup, state),
        state,
        step,
        viewOf(rules, state, false),
        viewOf(rules, step.state, true),
      ];
      expect(throughJson(data)).toStrictEqual(data);
      expect(play(throughJson(state), move)).toEqual(step);
    }
  });

  test('the same seed deals the same game', () => {
    for (const game of games) expect(dealRound(rules, game)).toEqual(game.start);
  });

  test('the move is always with one of the seats', () => {
    const strays = turns.filter(({ state, game }) => {
      const seat = game.seats > 1 ? rules.seatToMove(state) : 0;
      return !(seat >= 0 && seat < game.seats);
    });
    expect(strays).toEqual([]);
  });

  test('games end, with an outcome for each seat', () => {
    const finished = games.filter(({ end }) => rules.outcomes(end));
    expect(finished.length).toBeGreaterThanOrEqual(samples.stopAfter ? 1 : games.length);
    for (const { end, seats } of finished) {
      expect(rules.outcomes(end)).toEqual(Array(seats).fill(expect.stringMatching(/^(won|lost|draw)$/)));
    }
  });

  if (rules.scoring) {
    test('a game alone has a whole score and a leaderboard, and is standard with the default options', () => {
      const { scoring } = rules;
      expect(scoring.isStandard(rules.setUp({}))).toBe(true);
      for (const { setup, end } of games.filter(({ seats }) => seats === 1)) {
        expect(String(scoring.score(end))).toMatch(/^\d+$/);
        expect(Object.keys(scoring.boards)).toContain(scoring.board(setup));
      }
    });
  }

  test('its samples give either withOtherSecrets or, if it has no secret, stateFromView', () => {
    expect(['withOtherSecrets', 'stateFromView'].filter((name) => samples[name])).toHaveLength(1);
  });

  if (samples.stateFromView) {
    test('it has no secret: all that is stored can be worked out from what is shown', () => {
      for (const { state, game } of turns) {
        expect(samples.stateFromView(viewOf(rules, state, false), rules.seatToMove?.(state) ?? 0)).toEqual(state);
        expect(rules.options(game.setup, state)).toMatchObject(game.setup);
      }
    });
  }

  if (samples.withOtherSecrets) {
    test('nothing that is shown depends on a secret', () => {
      const shown = (state, game) => ({
        view: viewOf(rules, state, false),
        legalMoves: rules.legalMoves(state),
        options: rules.options(game.setup, state),
        greeting: rules.greeting(state),
        refusals: samples.forbiddenMoves?.(state).map((move) => refusalOf(() => play(state, move))),
      });
      const random = new Random('secrets');
      let swaps = 0;
      for (const { state, game } of turns) {
        const other = frozen(samples.withOtherSecrets(state, random));
        if (JSON.stringify(other) !== JSON.stringify(state)) swaps++;
        expect(shown(other, game)).toEqual(shown(state, game));
      }
      // Clues may leave only one possibility, but swaps that never changed anything would prove nothing.
      expect(swaps).toBeGreaterThan(turns.length / 10);
    });
  }
});
