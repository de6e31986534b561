import type { Rules } from '../games/rules';
import { DEFAULT_LIMIT, readNumberCursor, writeCursor, type Page, type PageRequest } from '../paging';
import type { Leaderboards } from '../scores/leaderboards';
import { checkName } from '../scores/names';
import type { ChallengeStore } from '../store/challenge-store';
import type { ScoreStore } from '../store/score-store';
import { requireGame, requireVersion } from './checks';
import { claimable, isClaimedAs } from './claims';
import { firstRound, nextRound, type Words } from './dealer';
import { attemptAt, challengeFor } from './entrants';
import { present } from './present';
import { achievementOf, boardOf, scoreOnEnding } from './ranking';
import { revise, type GameDecision, type GameRecord, type Games, type MoveRecord } from './record';
import { playedBefore, retryOf } from './retries';
import { leave, playMove, requireUnfinished, resign, seatToMove } from './turns';
import type { Caller, CommonOptions, GameAddress, GameOf } from './types';

export interface PlayParts {
  games: Games;
  scores: ScoreStore;
  challenges: ChallengeStore;
  leaderboards: Leaderboards;
  words: Words;
  now: () => Date;
}

export interface Answer<Game = GameOf> {
  game: Game;
  /** The request had been granted before, and changed nothing this time. */
  repeated?: boolean;
}

type Decided = GameDecision<Answer<GameRecord>>;

/** Everything that can be done with a game of any kind. */
export class Play {
  constructor(private readonly parts: PlayParts) {}

  async deal(rules: Rules, options: CommonOptions): Promise<GameOf> {
    const { games, challenges, words, now } = this.parts;
    const game = await firstRound(rules, options, words, now(), await challengeFor(challenges, rules, options));
    const attempt = attemptAt(game);
    // Two attempts under one name may both find it free. The database then takes one, and the other is a repeat.
    if (!(attempt && (await challenges.isAttempted(attempt))) && (await games.create({ game, attempt }))) {
      return this.show(game);
    }
    const repeat: GameRecord = { ...game, unrankedBecause: 'repeat-attempt' };
    await games.create({ game: repeat });
    return this.show(repeat);
  }

  async read({ kind, id }: GameAddress, caller: Caller): Promise<GameOf> {
    const game = requireGame(await this.parts.games.read(id), kind);
    requireVersion(game, caller);
    return this.show(game);
  }

  async history({ kind, id }: GameAddress, { limit = DEFAULT_LIMIT, cursor }: PageRequest): Promise<Page<MoveRecord>> {
    requireGame(await this.parts.games.read(id), kind);
    const moves = await this.parts.games.moves(id, readNumberCursor('history', cursor), limit + 1);
    const last = moves.length > limit ? moves[limit - 1] : undefined;
    return { items: moves.slice(0, limit), nextCursor: last ? writeCursor('history', last.version) : null };
  }

  move(address: GameAddress, caller: Caller, move: object): Promise<Answer> {
    const retry = retryOf(caller, move);
    return this.change(address, async (game, now) => {
      const lastMoves = retry && (await playedBefore(this.parts.games, game, retry));
      if (lastMoves) return { answer: { game: { ...game, lastMoves }, repeated: true } };
      requireVersion(game, caller);
      requireUnfinished(game);

      const moved = playMove({ ...game, lastMoves: [] }, move, this.parts.words.dictionary, now);
      if (!moved) return { answer: { game } };
      const retryKey = retry ? { ...retry, firstVersion: game.version + 1, lastVersion: moved.version } : undefined;
      return { answer: { game: moved }, save: { ...saving(game, moved), retryKey } };
    });
  }

  resign(address: GameAddress, caller: Caller, seat: number | undefined): Promise<Answer> {
    return this.change(address, (game, now) => {
      requireVersion(game, caller);
      requireUnfinished(game);
      const resigned = resign(game, seat ?? seatToMove(game), now);
      return { answer: { game: resigned }, save: saving(game, resigned) };
    });
  }

  next(address: GameAddress, caller: Caller): Promise<Answer> {
    return this.change(address, async (game, now) => {
      if (game.nextGameId !== null) {
        return {
          answer: { game: requireGame(await this.parts.games.read(game.nextGameId), game.kind), repeated: true },
        };
      }
      requireVersion(game, caller);
      const left = leave(game, now);
      const next = await nextRound(left, this.parts.words, now);
      return { answer: { game: next }, save: saving(game, { ...left, nextGameId: next.id }), create: { game: next } };
    });
  }

  claim(address: GameAddress, caller: Caller, givenName: string): Promise<Answer> {
    const name = checkName(givenName);
    return this.change(address, async (game, now) => {
      if (await isClaimedAs(this.parts.scores, game, name)) return { answer: { game, repeated: true } };
      requireVersion(game, caller);
      const achievement = await claimable(this.parts.games, game);
      const claimed = revise(game, now);
      return { answer: { game: claimed }, save: { game: claimed, score: { action: 'enter', achievement, name } } };
    });
  }

  private async change(
    { kind, id }: GameAddress,
    decide: (game: GameRecord, now: Date) => Decided | Promise<Decided>,
  ): Promise<Answer> {
    const { games, now } = this.parts;
    const answer = await games.change(id, async (found) => decide(requireGame(found, kind), now()));
    return { ...answer, game: await this.show(answer.game) };
  }

  private async show(game: GameRecord): Promise<GameOf> {
    const board = game.status === 'over' ? boardOf(game) : null;
    const highScore = board === null ? null : await this.parts.leaderboards.highScore(board, achievementOf(game));
    return present(game, highScore, this.parts.now());
  }
}

/** A changed game, with the moves that it has gained and what its end does to the leaderboard. */
function saving(before: GameRecord, game: GameRecord) {
  const moves = game.lastMoves.filter(({ version }) => version > before.version);
  return { game, moves, score: before.status === 'over' ? undefined : scoreOnEnding(game) };
}
