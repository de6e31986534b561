import { createHash } from 'node:crypto';
import type { ValidateFunction } from 'ajv';
import { adviserInputOf, askBot } from '../kit/adviser-input';
import { range } from '../kit/arrays';
import { Random } from '../kit/random';
import { Refusal } from '../kit/refusal';
import { MAX_MOVES, type Rules, type Step, type GameTypes } from '../kit/rules';
import type { JsonSchemas } from '../kit/schemas';
import { createAjv } from './definition';
import { sampleOf } from './samples';
import { dealAlone, DICTIONARY } from './trial';

/** Of the legal moves in one position. */
const MOVES_TRIED = 8;
/** Where moves are not listed: how many random ones are made up in a position, and how many are played in a game. */
const UNLISTED = { guesses: 100, moves: 200 };

type Checks = Record<keyof JsonSchemas, ValidateFunction>;

export function schemaChecksOf({ schemas }: Rules): Checks {
  const [ajv, { move = {}, options = {}, view = {} } = {}] = [createAjv(), schemas];
  return { move: ajv.compile(move), options: ajv.compile(options), view: ajv.compile(view) };
}

/** One game of random moves, whose seats and options follow from its seed. `play` throws at the first fault. */
export class RandomGame {
  readonly seats: number;
  readonly moves: object[] = [];
  setup: object = {};
  hasEnded = false;
  /** A hash of all that the rules have said in each position. */
  private readonly transcript: string[] = [];
  private readonly random: Random;

  constructor(
    private readonly rules: Rules,
    private readonly checks: Checks,
    readonly seed: number,
    /** The same game, played before. */
    private readonly earlier?: RandomGame,
  ) {
    const { min, max } = rules.seats;
    this.seats = min + (seed % (max - min + 1));
    this.random = new Random(`check ${seed}`);
  }

  play(): void {
    const { rules, seats, moves } = this;
    let step: Step<GameTypes> | null = { state: this.deal() };
    while (step && this.goesOn(step)) {
      if (moves.length === MAX_MOVES) throw new Error(`The game does not end within ${MAX_MOVES} moves`);
      const legal = rules.legalMoves(step.state);
      step = legal ? this.playListed(step.state, legal) : this.playUnlisted(step.state);
    }
    if (!step) return;
    this.hasEnded = true;
    const round = { round: 2, seats, first: 1 % seats, previous: step.state };
    this.goesOn({ state: dealAlone(rules, this.setup, String(this.seed), round) });
  }

  /** Every other game has random options, if the game takes them. */
  private deal(): unknown {
    const { rules, seats, seed, random, checks } = this;
    const deal = (options: object) => {
      this.setup = rules.setUp(options);
      return dealAlone(rules, this.setup, String(seed), { round: 1, seats, first: 0, previous: null });
    };
    const options = sampleOf(rules.schemas?.options ?? {}, random) as object;
    return (random.below(2) === 0 && checks.options(options) ? unlessRefused(() => deal(options)) : null) ?? deal({});
  }

  private goesOn(step: Step<GameTypes>): boolean {
    const { rules, seats, transcript, earlier } = this;
    const { state } = step;
    const outcomes = rules.outcomes(state);
    const over = outcomes !== null;
    const standing = { seats, over, left: [], isWatched: true };
    rules.verify?.(state, standing);
    // It may be given up at any time.
    if (!over) rules.verify?.(state, { ...standing, over: true });
    if (!over && seats > 2 && rules.withdraw) {
      const leaver = this.random.below(seats);
      rules.verify?.(rules.withdraw(state, leaver), { ...standing, left: [leaver] });
    }
    const views = [null, ...range(seats)].map((seat) => rules.view(state, { seat, over }));
    for (const view of views) {
      this.conform('view', view);
      for (const { move } of rules.grid?.(view).flat() ?? []) if (move) this.conform('move', move);
    }
    const turn = over ? [] : [rules.seatToMove(state), rules.legalMoves(state), rules.greeting(state)];
    const said = JSON.stringify([step, outcomes, views, turn]);
    const count = transcript.push(createHash('md5').update(said).digest('base64'));
    if (earlier && earlier.transcript[count - 1] !== transcript.at(-1)) {
      throw new Error('The game is not repeatable. Take chance only from `random`, and keep everything in the state');
    }
    return !over;
  }

  private playListed(state: unknown, legal: object[]): Step<GameTypes> {
    const { rules, random, seats, setup } = this;
    if (legal.length === 0) throw new Error('The game is stuck: it has no legal move, and no outcomes');
    for (const move of legal) this.conform('move', move);
    const tried = random.shuffled(legal).slice(0, MOVES_TRIED);
    if (rules.bot) {
      const input = { ...adviserInputOf(rules, { setup, state }, { seats }), dictionary: DICTIONARY };
      this.attempt(state, askBot(rules, input, random.pick(['easy', 'medium', 'hard'] as const), random), "its bot's");
    }
    const steps = tried.map((move) => this.attempt(state, move, 'a legal'));
    this.moves.push(...tried.slice(0, 1));
    return steps[0] ?? { state };
  }

  private playUnlisted(state: unknown): Step<GameTypes> | null {
    for (let guess = 0; guess < UNLISTED.guesses && this.moves.length < UNLISTED.moves; guess++) {
      const move = sampleOf(this.rules.schemas?.move ?? {}, this.random) as object;
      const step = this.checks.move(move) ? unlessRefused(() => this.stepBy(state, move)) : null;
      if (step && this.moves.push(move)) return step;
    }
    return null;
  }

  private attempt(state: unknown, move: object, whose: string): Step<GameTypes> | null {
    try {
      return this.stepBy(state, move);
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      throw new Error(`\`play\` refuses ${whose} move, ${JSON.stringify(move)}`, { cause });
    }
  }

  private stepBy(state: unknown, move: object): Step<GameTypes> | null {
    const random = new Random(`play 1 ${this.moves.length} ${this.seed}`);
    try {
      return this.rules.play(state, move, { random, dictionary: DICTIONARY });
    } catch (error) {
      if (!(error instanceof Refusal)) this.moves.push(move);
      throw error;
    }
  }

  private conform(name: keyof Checks, value: unknown): void {
    const check = this.checks[name];
    if (check(value)) return;
    const { instancePath = '', message = '' } = check.errors?.[0] ?? {};
    throw new Error(
      `${JSON.stringify(value)} breaks its schema, \`schemas.${name}\`: ${name}${instancePath} ${message}`,
    );
  }
}

function unlessRefused<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
