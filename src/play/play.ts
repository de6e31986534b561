import type { Rules } from '../games/rules';
import { DEFAULT_LIMIT, readNumberCursor, writeCursor, type Page, type PageRequest } from '../paging';
import { Refusal } from '../refusal';
import { checkName } from '../people/names';
import type { ChallengeStore } from '../store/challenges';
import type { ScoreStore } from '../store/scores';
import type { Advisers } from './advisers';
import { requireTurn, requireVersion, requireWatcher } from './checks';
import { claimable, isClaimedAs } from './claims';
import { firstRound, nextRound, type Words } from './dealer';
import { challengeFor, createGame } from './entrants';
import { join, requireJoinCode, requireSeat, seatOfToken, tokenToUse, vacate } from './online';
import { firstReason } from './ranking';
import { revise, type GameDecision, type GameRecord, type Games, type MoveRecord } from './record';
import { playedBefore, retryOf } from './retries';
import { saving, type Table } from './table';
import { leave, playMove, requireUnfinished, resign, seatToMove } from './turns';
import type { Caller, CommonOptions, GameAddress, GameOf, Hint } from './types';

export interface PlayParts {
  table: Table;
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

type Decided = GameDecision<Answer<GameRecord>>;

/** Everything that can be done with a game of any kind. */
export class Play {
  constructor(private readonly parts: PlayParts) {}

  async deal(rules: Rules, options: CommonOptions, caller: Caller): Promise<GameOf> {
    const { table, games, challenges, words, now } = this.parts;
    const token = options.online ? tokenToUse(caller.token) : null;
    const challenge = await challengeFor(challenges, rules, options);
    const game = await this.withBots(null, await firstRound(rules, options, words, now(), { challenge, token }));
    return table.show(await createGame(games, challenges, game, caller.idempotencyKey), { token, isNewToken: true });
  }

  async read(address: GameAddress, caller: Caller): Promise<GameOf> {
    const game = await this.parts.table.find(address);
    requireWatcher(game, caller);
    requireVersion(game, caller);
    return this.parts.table.show(game, caller);
  }

  async history(address: GameAddress, { limit = DEFAULT_LIMIT, cursor }: PageRequest): Promise<Page<MoveRecord>> {
    const { id } = await this.parts.table.find(address);
    const moves = await this.parts.games.moves(id, readNumberCursor('history', cursor), limit + 1);
    const last = moves.length > limit ? moves[limit - 1] : undefined;
    return { items: moves.slice(0, limit), nextCursor: last ? writeCursor('history', last.version) : null };
  }

  async join(address: GameAddress, caller: Caller, code: string, givenName?: string): Promise<GameOf> {
    const token = tokenToUse(caller.token);
    const name = givenName === undefined ? undefined : checkName(givenName);
    const joined = await this.parts.table.change(address, async (game, now) => {
      requireJoinCode(game, code);
      if (seatOfToken(game, token) !== null) return { answer: game };
      requireVersion(game, caller);
      const answer = await this.withBots(game, join(game, token, name, now));
      return { answer, save: saving(game, answer) };
    });
    return this.parts.table.show(joined, { token, isNewToken: true });
  }

  move(address: GameAddress, caller: Caller, move: object): Promise<Answer> {
    return this.change(address, caller, async (game, seat, now) => {
      const retry = retryOf(caller.idempotencyKey, seat, move);
      const lastMoves = retry && (await playedBefore(this.parts.games, game, retry));
      if (lastMoves) return { answer: { game: { ...game, lastMoves }, repeated: true } };
      requireVersion(game, caller);
      requireTurn(game, seat);

      const played = playMove({ ...game, lastMoves: [] }, move, this.parts.words.dictionary, now);
      if (!played) return { answer: { game } };
      const moved = await this.withBots(game, played);
      const retryKey = retry ? { ...retry, firstVersion: game.version + 1, lastVersion: moved.version } : undefined;
      return { answer: { game: moved }, save: { ...saving(game, moved), retryKey } };
    });
  }

  async hint(address: GameAddress, caller: Caller): Promise<Hint<object, GameOf>> {
    const { table, advisers } = this.parts;
    const hint = await table.change(address, async (game, now) => {
      const seat = requireSeat(game, caller.token);
      requireVersion(game, caller);
      requireTurn(game, seat);
      const { move, reason, plan = null } = await advisers.hint(game);
      const hinted = revise(game, now, { plan, unrankedBecause: firstReason(game.unrankedBecause, 'hint') });
      return { answer: { move, reason, game: hinted }, save: { game: hinted } };
    });
    return { ...hint, game: await table.show(hint.game, caller) };
  }

  resign(address: GameAddress, caller: Caller, named: number | undefined): Promise<Answer> {
    return this.change(address, caller, async (game, own, now) => {
      requireVersion(game, caller);
      requireUnfinished(game);
      const seat = named ?? own ?? seatToMove(game);
      if (own !== null && seat !== own) throw new Refusal('forbidden', `You can resign only your own seat, ${own}.`);
      const resigned = await this.withBots(game, (game.status === 'waiting' ? vacate : resign)(game, seat, now));
      return { answer: { game: resigned }, save: saving(game, resigned) };
    });
  }

  async next(address: GameAddress, caller: Caller): Promise<Answer> {
    const { table, words } = this.parts;
    const next = await table.change<GameRecord | GameAddress>(address, async (game, now) => {
      requireSeat(game, caller.token);
      if (game.nextGameId !== null) return { answer: { kind: game.kind, id: game.nextGameId } };
      requireVersion(game, caller);
      const left = leave(game, now);
      const dealt = await this.withBots(null, await nextRound(left, words, now));
      return {
        answer: dealt,
        save: saving(game, { ...left, nextGameId: dealt.id }),
        create: { game: dealt, moves: dealt.lastMoves },
      };
    });
    const repeated = !('state' in next);
    return { game: await table.show(repeated ? await table.find(next) : next, caller), repeated };
  }

  claim(address: GameAddress, caller: Caller, givenName: string): Promise<Answer> {
    const name = checkName(givenName);
    return this.change(address, caller, async (game, _seat, now) => {
      if (await isClaimedAs(this.parts.scores, game, name)) return { answer: { game, repeated: true } };
      requireVersion(game, caller);
      const achievement = await claimable(this.parts.games, game);
      const claimed = revise(game, now);
      return { answer: { game: claimed }, save: { game: claimed, score: { action: 'enter', achievement, name } } };
    });
  }

  private withBots(stored: GameRecord | null, game: GameRecord): Promise<GameRecord> {
    return this.parts.advisers.playBots(stored, game, this.parts.now);
  }

  /** A change by a player. `seat` is the one that the caller's token holds, and null in a plain game. */
  private async change(
    address: GameAddress,
    caller: Caller,
    decide: (game: GameRecord, seat: number | null, now: Date) => Decided | Promise<Decided>,
  ): Promise<Answer> {
    const { table } = this.parts;
    const answer = await table.change(address, (game, now) => decide(game, requireSeat(game, caller.token), now));
    return { ...answer, game: await table.show(answer.game, caller) };
  }
}
