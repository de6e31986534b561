// Monte Carlo tree search. It grows a tree towards the moves that have done best in random play (UCT), and proves a
// position's value once the moves from it are settled, so small games are played perfectly. A position is known by its
// JSON, and shared by all the ways to it. A move that rolls dice is rolled again at each visit, and proves nothing.
import type { BotLevel } from './advice';
import { at } from './arrays';
import { Random } from './random';
import type { Definition, PlayContext } from './rules';

/** A move in a small game is about one unit of work. `slips` is how many moves in a hundred are random. */
const LEVELS: Record<BotLevel, { work: number; slips: number }> = {
  easy: { work: 1000, slips: 40 },
  medium: { work: 10_000, slips: 10 },
  hard: { work: 150_000, slips: 0 },
};
const WORTH = { won: 1, draw: 0.5, lost: 0 };
const EXPLORATION = 1;
/** Of a path in the tree, and of random play beyond it. A game that lasts longer counts as a draw. */
const MAX_MOVES = 300;
/** Where fewer is better, what a game that is not won adds to its score. */
const UNSOLVED_COST = 1000;

/** By seat. */
type Values = number[];

interface Proof {
  values: Values;
  /** How many moves the game lasts from here. */
  length: number;
  move?: object;
}

interface Position {
  json: string;
  visits: number;
  /** Filled in at its second visit, which most positions never get. */
  turn?: { seat: number; branches: Branch[] };
  proof?: Proof;
}

interface Branch {
  move: object;
  visits: number;
  total: number;
  /** Unless dice decide it. */
  leadsTo?: Position;
}

class Dice extends Random {
  rolls = 0;

  override below(bound: number): number {
    this.rolls++;
    return super.below(bound);
  }
}

/** Gives bots to a game that has no secret, and none of its own. */
export function withTreeSearch(game: Definition): Definition {
  if (!game.perfectInformation || game.bot) return game;
  return {
    ...game,
    hasHeavySearch: () => true,
    bot(_view, { state, seats, legalMoves, level, random, dictionary }) {
      const { work, slips } = LEVELS[level];
      if (legalMoves?.length === 1 || random.below(100) < slips) return random.pick(legalMoves ?? []);
      const context = { random: new Dice(String(random.below(2 ** 32))), dictionary } as SearchContext;
      return new Search(game, state, seats === 1 ? game.scoring : undefined, context).bestMove(work);
    },
  };
}

type SearchContext = PlayContext & { random: Dice };

class Search {
  private readonly positions = new Map<string, Position>();
  private readonly root: Position;
  /** What one move costs, besides listing it. */
  private readonly weight: number;
  private work = 0;
  /** Of the values seen, which for a score are not known beforehand. */
  private readonly range;

  constructor(
    private readonly game: Definition,
    state: unknown,
    private readonly scoring: Definition['scoring'],
    private readonly context: SearchContext,
  ) {
    this.range = scoring ? { least: Infinity, most: -Infinity } : { least: WORTH.lost, most: WORTH.won };
    this.root = this.positionOf(state);
    this.weight = 0.5 + this.root.json.length / 400;
  }

  bestMove(work: number): object {
    const { root } = this;
    root.visits = 1;
    while (this.work < work && !root.proof) this.explore(root, 0);
    if (root.proof?.move) return root.proof.move;
    const { seat, branches } = this.turnAt(root);
    const merit = ({ visits, total }: Branch) => visits + this.scaled(total / visits) / 2;
    return greatest(branches, (branch) => (this.isLost(branch, seat) ? -1 : merit(branch))).move;
  }

  private explore(position: Position, depth: number): Values {
    if (position.proof) return position.proof.values;
    if (position.visits++ === 0 || depth === MAX_MOVES) return this.playOut(JSON.parse(position.json));
    const { seat, branches } = this.turnAt(position);
    const spread = EXPLORATION * Math.sqrt(Math.log(position.visits));
    const branch = greatest(branches, (each) => {
      if (each.visits === 0) return Infinity;
      return this.isLost(each, seat) ? -1 : this.scaled(each.total / each.visits) + spread / Math.sqrt(each.visits);
    });
    this.work += 1 + branches.length / 20;
    // Counted first, so that a path which comes round to this position again tries another move.
    branch.visits++;
    const values = this.explore(branch.leadsTo ?? this.follow(position, branch), depth + 1);
    branch.total += values[seat] ?? WORTH.draw;
    position.proof ??= this.proofOf(seat, branches);
    return position.proof?.values ?? values;
  }

  private turnAt(position: Position): NonNullable<Position['turn']> {
    if (position.turn) return position.turn;
    const state: unknown = JSON.parse(position.json);
    const moves = this.context.random.shuffled(this.movesIn(state));
    const branches = moves.map((move) => ({ move, visits: 0, total: 0 }));
    return (position.turn = { seat: this.game.seatToMove?.(state) ?? 0, branches });
  }

  private follow({ json }: Position, branch: Branch): Position {
    const { rolls } = this.context.random;
    const next = this.positionOf(this.after(JSON.parse(json), branch.move));
    if (this.context.random.rolls === rolls) branch.leadsTo = next;
    // Reading and writing the JSON.
    this.work += 20 * this.weight;
    return next;
  }

  private positionOf(state: unknown): Position {
    const json = JSON.stringify(state);
    let position = this.positions.get(json);
    if (!position) {
      const values = this.valuesAtEnd(state);
      position = { json, visits: 0, proof: values ? { values, length: 0 } : undefined };
      this.positions.set(json, position);
    }
    return position;
  }

  /** One move that wins is enough. Otherwise all must be settled, and a loss is put off for as long as can be. */
  private proofOf(seat: number, branches: Branch[]): Proof | undefined {
    if (!branches.some(({ leadsTo }) => leadsTo?.proof)) return undefined;
    const settled = branches.flatMap(({ move, leadsTo }) => (leadsTo?.proof ? { ...leadsTo.proof, move } : []));
    const wins = this.scoring ? [] : settled.filter(({ values }) => values[seat] === WORTH.won);
    if (wins.length === 0 && settled.length < branches.length) return undefined;
    const best =
      wins.length > 0
        ? greatest(wins, ({ length }) => -length)
        : greatest(settled, ({ values, length }) => at(values, seat) + length / 1e6);
    return { ...best, length: best.length + 1 };
  }

  private isLost({ leadsTo }: Branch, seat: number): boolean {
    return !this.scoring && leadsTo?.proof?.values[seat] === WORTH.lost;
  }

  private playOut(start: unknown): Values {
    let state = start;
    for (let played = 0; played < MAX_MOVES; played++) {
      state = this.after(state, this.context.random.pick(this.movesIn(state)));
      const values = this.valuesAtEnd(state);
      if (values) return values;
    }
    return this.scoring ? this.valueOfScore(state, false) : [];
  }

  private movesIn(state: unknown): object[] {
    const moves = this.game.legalMoves(state) ?? [];
    if (moves.length === 0) throw new TypeError('A game that goes on has no legal move');
    this.work += moves.length / 10;
    return moves;
  }

  private after(state: unknown, move: object): unknown {
    this.work += this.weight;
    return (this.game.play(state, move, this.context) ?? { state }).state;
  }

  private valuesAtEnd(state: unknown): Values | null {
    const outcomes = this.game.outcomes(state);
    if (!outcomes) return null;
    return this.scoring ? this.valueOfScore(state, outcomes[0] === 'won') : outcomes.map((outcome) => WORTH[outcome]);
  }

  private valueOfScore(state: unknown, isWon: boolean): Values {
    const { scoring, range } = this;
    const score = scoring?.score(state) ?? 0;
    const value = scoring?.better === 'more' ? score : -score - (isWon ? 0 : UNSOLVED_COST);
    [range.least, range.most] = [Math.min(range.least, value), Math.max(range.most, value)];
    return [value];
  }

  private scaled(value: number): number {
    const { least, most } = this.range;
    return most > least ? (value - least) / (most - least) || 0 : 0;
  }
}

function greatest<Item>(items: Item[], measure: (item: Item) => number): Item {
  let [best, most] = [at(items, 0), -Infinity];
  for (const item of items) {
    const size = measure(item);
    if (size > most) [best, most] = [item, size];
  }
  return best;
}
