import type { Advice, BotLevel } from '../../kit/advice';
import { adviserInputOf } from '../../kit/adviser-input';
import { at } from '../../kit/arrays';
import { Refusal } from '../../kit/refusal';
import { MAX_MOVES, type GameTypes } from '../../kit/rules';
import type { Dictionary } from '../../kit/vocabulary';
import type { PackedList } from '../../words/packed-list';
import type { Dealer } from '../dealing/dealer';
import type { GameJobs } from '../game-jobs';
import type { GameRecord, Games, MoveRecord } from '../record';
import { withTimeToWatchBots } from '../turns/clock';
import { playMove, seatToMove } from '../turns/turns';
import type { Search } from './search';

export interface AdvisersParts {
  games: Games;
  dealer: Dealer;
  dictionary: Dictionary;
  jobs: GameJobs;
}

/** Asks a game's adviser for a hint or for the bots' moves, showing it only what a player sees. */
export class Advisers {
  constructor(private readonly parts: AdvisersParts) {}

  async hint(game: GameRecord): Promise<Advice<GameTypes>> {
    return this.parts.jobs.hint(searchIn(game, await this.historyOf(game)), await this.listOf(game));
  }

  /**
   * Lets the bots move until it is a person's turn. `stored` is the game as the database has it, or null for a new one;
   * the moves made since then become `lastMoves`.
   */
  async playBots(stored: GameRecord | null, game: GameRecord, clock: () => Date): Promise<GameRecord> {
    if (!botToMove(game)) return game;
    const history = stored ? await this.historyOf(stored) : [];
    let played = { ...game, lastMoves: game.lastMoves.filter(({ version }) => version > (stored?.version ?? 0)) };
    for (let level = botToMove(played); level; level = botToMove(played)) {
      const search = searchIn(played, [...history, ...played.lastMoves]);
      const move = await this.parts.jobs.botMove({ ...search, level }, await this.listOf(played));
      played = this.playForBot(played, move, clock());
    }
    // If it was somebody's leaving that gave the bots the turn, that is still told.
    const hasLeft = stored?.status === 'playing' && stored.moveCount === game.moveCount;
    const message = hasLeft ? [game.message, played.message] : played.message;
    return withTimeToWatchBots({ ...played, message }, played.moveCount - game.moveCount);
  }

  /** A refusal would tell the person that their own move was wrong. */
  private playForBot(game: GameRecord, move: object, now: Date): GameRecord {
    try {
      const played = playMove(game, move, this.parts.dictionary, now, game.lastMoves);
      if (played) return played;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    throw new TypeError(`\`bot\` of ${game.kind} must return a legal move`);
  }

  private async historyOf({ rules, id, moveCount }: GameRecord): Promise<MoveRecord[]> {
    return rules.usesHistory && moveCount > 0 ? this.parts.games.moves(id, 0, moveCount) : [];
  }

  private async listOf(game: GameRecord): Promise<PackedList | null> {
    return game.rules.usesWordList ? this.parts.dealer.listFor(game) : null;
  }
}

function searchIn(game: GameRecord, moves: MoveRecord[]): Search {
  const { kind, rules, seats, plan, round, moveCount, seed } = game;
  const input = adviserInputOf(rules, game, { seats: seats.length, history: rules.usesHistory ? moves : [], plan });
  return { kind, input, seed: `advise ${round} ${moveCount} ${seed}` };
}

function botToMove(game: GameRecord): BotLevel | null {
  return game.status === 'playing' && game.moveCount < MAX_MOVES ? at(game.seats, seatToMove(game)).bot : null;
}
