import type { Rules } from '../games/rules';
import { DEFAULT_LIMIT, readNumberCursor, writeCursor, type Page, type PageRequest } from '../paging';
import { checkName } from '../people/names';
import { Refusal } from '../refusal';
import type { ChallengeStore } from '../store/challenges';
import type { ScoreStore } from '../store/scores';
import type { Advisers } from './advice/advisers';
import { firstRound, nextRound, type Words } from './dealing/dealer';
import { challengeFor, createGame } from './dealing/entrants';
import type { Decision, LiveGames } from './live-games';
import type { Presenter } from './present';
import { revise, type GameRecord, type Games, type MoveRecord } from './record';
import { claimable, isClaimedAs } from './results/claims';
import { firstReason } from './results/ranking';
import { playedBefore, retryOf } from './turns/retries';
import { join, requireJoinCode, requireSeat, requireWatcher, seatOf, tokenToUse, vacate } from './turns/seats';
import { leave, playMove, requireTurn, requireUnfinished, resign, seatToMove } from './turns/turns';
import type { CommonOptions, GameAddress, GameOf, Hint, RequestContext } from './types';

export interface PlayParts {
  liveGames: LiveGames;
  presenter: Presenter;
  advisers: Advisers;
  games: Games;
  scores: ScoreStore;
  challenges: ChallengeStore;
  words: Words;
  now: () => Date;
}

export interface Answer<Game = GameOf> {
  game: Game;
  /** The request had been granted before, and changed nothing this time. */
  repeated?: boolean;
}

/** Everything that can be done with a game of any kind. */
export class Play {
  constructor(private readonly parts: PlayParts) {}

  async deal(rules: Rules, options: CommonOptions, { caller, idempotencyKey }: RequestContext): Promise<GameOf> {
    const { presenter, challenges, words, now } = this.parts;
    const token = options.online ? tokenToUse(caller) : null;
    const challenge = await challengeFor(challenges, rules, options);
    const game = await this.withBots(null, await firstRound(rules, options, words, now(), { challenge, token }));
    return presenter.show(await createGame(this.parts, game, idempotencyKey), { caller, newToken: token ?? undefined });
  }

  async read(address: GameAddress, context: RequestContext): Promise<GameOf> {
    const game = await this.parts.liveGames.find(address);
    requireWatcher(game, context.caller);
    requireVersion(game, context);
    return this.parts.presenter.show(game, context);
  }

  async history(address: GameAddress, { limit = DEFAULT_LIMIT, cursor }: PageRequest): Promise<Page<MoveRecord>> {
    const { id } = await this.parts.liveGames.find(address);
    const moves = await this.parts.games.moves(id, readNumberCursor('history', cursor), limit + 1);
    const last = moves.length > limit ? moves[limit - 1] : undefined;
    return { items: moves.slice(0, limit), nextCursor: last ? writeCursor('history', last.version) : null };
  }

  async join(address: GameAddress, context: RequestContext, code: string, givenName?: string): Promise<GameOf> {
    const { caller } = context;
    const token = tokenToUse(caller);
    const name = givenName === undefined ? undefined : checkName(givenName);
    const joined = await this.parts.liveGames.change(address, async (game, now) => {
      requireJoinCode(game, code);
      if (seatOf(game, caller) !== null) return { answer: game };
      requireVersion(game, context);
      const changed = await this.withBots(game, join(game, token, name, now));
      return { answer: changed, changed };
    });
    return this.parts.presenter.show(joined, { caller, newToken: token });
  }

  move(address: GameAddress, context: RequestContext, move: object): Promise<Answer> {
    return this.changeFromSeat<Answer<GameRecord>>(address, context, async (game, seat, now) => {
      const retry = retryOf(context.idempotencyKey, seat, move);
      const lastMoves = retry && (await playedBefore(this.parts.games, game, retry));
      if (lastMoves) return { answer: { game: { ...game, lastMoves }, repeated: true } };
      requireVersion(game, context);
      requireTurn(game, seat);

      const played = playMove({ ...game, lastMoves: [] }, move, this.parts.words.dictionary, now);
      if (!played) return { answer: { game } };
      const changed = await this.withBots(game, played);
      const retryKey = retry ? { ...retry, firstVersion: game.version + 1, lastVersion: changed.version } : undefined;
      return { answer: { game: changed }, changed, retryKey };
    });
  }

  hint(address: GameAddress, context: RequestContext): Promise<Hint<object, GameOf>> {
    return this.changeFromSeat(address, context, async (game, seat, now) => {
      requireVersion(game, context);
      requireTurn(game, seat);
      const { move, reason, plan = null } = await this.parts.advisers.hint(game);
      const changed = revise(game, now, { plan, unrankedBecause: firstReason(game.unrankedBecause, 'hint') });
      return { answer: { move, reason, game: changed }, changed };
    });
  }

  resign(address: GameAddress, context: RequestContext, named: number | undefined): Promise<Answer> {
    return this.changeFromSeat(address, context, async (game, own, now) => {
      requireVersion(game, context);
      requireUnfinished(game);
      const seat = named ?? own ?? seatToMove(game);
      if (own !== null && seat !== own) {
        throw new Refusal('forbidden', 'You can give up only for yourself.', {
          detail: `You can resign only your own seat, ${own}.`,
        });
      }
      const changed = await this.withBots(game, (game.status === 'waiting' ? vacate : resign)(game, seat, now));
      return { answer: { game: changed }, changed };
    });
  }

  async next(address: GameAddress, context: RequestContext): Promise<Answer> {
    const { liveGames, presenter, words } = this.parts;
    const next = await liveGames.change<GameRecord | GameAddress>(address, async (game, now) => {
      requireSeat(game, context.caller);
      if (game.nextGameId !== null) return { answer: { kind: game.kind, id: game.nextGameId } };
      requireVersion(game, context);
      const left = leave(game, now);
      const dealt = await this.withBots(null, await nextRound(left, words, now));
      return { answer: dealt, changed: { ...left, nextGameId: dealt.id }, dealt };
    });
    const repeated = !('state' in next);
    return { game: await presenter.show(repeated ? await liveGames.find(next) : next, context), repeated };
  }

  claim(address: GameAddress, context: RequestContext, givenName: string): Promise<Answer> {
    const name = checkName(givenName);
    return this.changeFromSeat<Answer<GameRecord>>(address, context, async (game, _seat, now) => {
      if (await isClaimedAs(this.parts.scores, game, name)) return { answer: { game, repeated: true } };
      requireVersion(game, context);
      const achievement = await claimable(this.parts.games, game);
      const changed = revise(game, now);
      return { answer: { game: changed }, changed, joined: { score: { action: 'enter', achievement, name } } };
    });
  }

  private withBots(stored: GameRecord | null, game: GameRecord): Promise<GameRecord> {
    return this.parts.advisers.playBots(stored, game, this.parts.now);
  }

  /** A change by someone who plays in the game. `seat` is theirs, and null where they play every seat. */
  private async changeFromSeat<Result extends { game: GameRecord }>(
    address: GameAddress,
    { caller }: RequestContext,
    decide: (game: GameRecord, seat: number | null, now: Date) => Promise<Decision<Result>>,
  ): Promise<Omit<Result, 'game'> & { game: GameOf }> {
    const { liveGames, presenter } = this.parts;
    const answer = await liveGames.change(address, (game, now) => decide(game, requireSeat(game, caller), now));
    return { ...answer, game: await presenter.show(answer.game, { caller }) };
  }
}

function requireVersion({ version }: GameRecord, { versions }: RequestContext): void {
  if (versions === null || versions.includes(version)) return;
  throw new Refusal('stale-version', 'The game has moved on, so look again before you play.', {
    detail: `The game is now at version ${version}.`,
    remedy: { do: 'read-again', version },
  });
}
