import { DEFAULT_LIMIT, readNumberCursor, writeCursor, type Page, type PageRequest } from '../common/paging';
import { at } from '../kit/arrays';
import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import type { Rulebook } from '../kit/rulebook';
import type { Dictionary } from '../kit/vocabulary';
import { playerOf, requirePlayer, unknownCredential, type Caller } from '../people/caller';
import { checkName, missingName } from '../people/names';
import { receiptFor } from '../people/receipts';
import type { AttemptStore } from '../store/attempts';
import { isArena, type StoredChallenge } from '../store/challenges';
import type { PlayerStore } from '../store/players';
import type { StatStore } from '../store/stats';
import { inLanguage } from '../text/say';
import type { Advisers } from './advice/advisers';
import { followChallenge, writesAtNextRound, type Contests } from './challenge-rounds';
import type { Dealer } from './dealing/dealer';
import type { Decision, LiveGames } from './live-games';
import { arenaOptions } from './opponents/arenas';
import { inviteesOf } from './opponents/invitations';
import type { Matching } from './opponents/matching';
import { withRatings } from './opponents/ratings';
import type { Rematches } from './opponents/rematches';
import { requireFitToJoin, withOpponentOptions } from './opponents/terms';
import { showMoves, type Presenter, type Viewer } from './present';
import { isInArena, revise, type GameRecord } from './record';
import { adopt } from './results/adoption';
import { claim, requireScoring, type ClaimStores } from './results/claims';
import { firstReason } from './results/ranking';
import { requireUndeleted, withoutDeletedPlayers, withSeatHeldByGroup } from './turns/deleted-players';
import { resign } from './turns/departures';
import { Narrator } from './turns/messages';
import { agree, isOffered } from './turns/offers';
import { playedBefore, withVersions } from './turns/retries';
import {
  creatorOf,
  isInvited,
  isUntaken,
  join,
  requireJoinCode,
  requireSeat,
  requireWatcher,
  seatOf,
  sitterOf,
  type Sitter,
} from './turns/seats';
import { endForNextRound, playMove, requireTurn, requireUnfinished, seatToMove } from './turns/turns';
import type { CommonOptions, GameAddress, GameOf, Hint, PlayedMove, RequestContext } from './types';

export interface PlayParts {
  liveGames: LiveGames;
  presenter: Presenter;
  advisers: Advisers;
  rulebook: Rulebook;
  contests: Contests;
  matching: Matching;
  rematches: Rematches;
  stores: ClaimStores & { players: PlayerStore; attempts: AttemptStore; stats: StatStore };
  dealer: Dealer;
  dictionary: Dictionary;
  now: () => Date;
}

export interface Answer<Game = GameOf> {
  game: Game;
  /** The same request had already succeeded, so it changed nothing this time. */
  repeated?: boolean;
}

/** Everything that can be done with a game of any kind. */
export class Play {
  constructor(private readonly parts: PlayParts) {}

  async deal(kind: string, asked: CommonOptions, context: RequestContext): Promise<Answer> {
    const { liveGames, presenter, contests, matching, rematches, dealer, now } = this.parts;
    const { caller, idempotencyKey } = context;
    const rules = this.parts.rulebook.rulesOf(kind);
    const checked = withOpponentOptions(rules, asked, caller);
    const challenge = await contests.challengeFor(rules, checked, caller);
    const arena = challenge && isArena(challenge) ? challenge : null;
    const options = arena ? arenaOptions(arena) : checked;
    const newToken =
      challenge && !arena && idempotencyKey !== null
        ? () => contests.seatTokenFor(challenge, options, idempotencyKey)
        : undefined;
    const sitter = options.online || caller.role === 'player' ? sitterOf(caller, newToken) : null;
    const invited = await inviteesOf(this.parts.stores.players, options, caller);
    const deal = async (from: StoredChallenge | null) => {
      const first = await dealer.firstRound(rules, options, now(), { challenge: from, sitter, invited });
      return this.open(null, withSeatHeldByGroup(first, creatorOf(first), caller));
    };

    let stored = challenge && !arena ? await contests.enter(challenge, deal, context) : null;
    if (!stored) {
      const dealt = await deal(arena);
      if (dealt.online?.pool) stored = await matching.match(dealt, dealt.online.pool, caller);
      else if (await liveGames.create(dealt)) stored = { game: dealt, isResumed: false };
      else throw unknownCredential();
    }
    await rematches.declineOtherOffers(stored.game, caller);
    const viewer = creatorOf(stored.game) < 0 ? context : viewerOf(context, sitter);
    return { game: await presenter.show(stored.game, viewer), repeated: stored.isResumed };
  }

  async read(address: GameAddress, context: RequestContext): Promise<GameOf> {
    const game = await this.parts.liveGames.find(address);
    requireWatcher(game, context.caller);
    requireVersion(game, context);
    return this.parts.presenter.show(game, context);
  }

  async history(
    address: GameAddress,
    { limit = DEFAULT_LIMIT, cursor }: PageRequest,
    { language }: Caller,
  ): Promise<Page<PlayedMove<object, object>>> {
    const game = await this.parts.liveGames.find(address);
    const moves = await this.parts.stores.games.moves(game.id, readNumberCursor('history', cursor), limit + 1);
    const last = moves.length > limit ? moves[limit - 1] : undefined;
    return {
      items: inLanguage(language, () => showMoves(game, moves.slice(0, limit))),
      nextCursor: last ? writeCursor('history', last.version) : null,
    };
  }

  async join(address: GameAddress, context: RequestContext, code?: string, givenName?: string): Promise<GameOf> {
    const { caller } = context;
    const sitter = sitterOf(caller);
    const name = givenName === undefined ? undefined : checkName(givenName);
    const joined = await this.parts.liveGames.change(address, async (game, now) => {
      const own = game.online && seatOf(game, caller);
      if (own === null || code !== undefined) requireJoinCode(game, code);
      if (own !== null) return isInvited(game, at(game.seats, own)) ? this.agree(game, own, now) : { answer: game };
      requireVersion(game, context);
      requireFitToJoin(game, caller);
      await requireUndeleted(this.parts.stores.players, context.caller);
      const seat = game.seats.findIndex(isUntaken);
      const changed = await this.open(game, withSeatHeldByGroup(join(game, { ...sitter, name }, now), seat, caller));
      return { answer: changed, changed };
    });
    await this.parts.rematches.declineOtherOffers(joined, caller);
    return this.parts.presenter.show(joined, viewerOf(context, sitter));
  }

  move(address: GameAddress, context: RequestContext, move: object): Promise<Answer> {
    const { idempotencyKey: key } = context;
    return this.changeFromSeat<Answer<GameRecord>>(address, context, async (game, seat, now) => {
      const receipt = key === null ? null : receiptFor(key, [seat], move);
      const lastMoves = receipt && (await playedBefore(this.parts.stores.games, game, receipt));
      if (lastMoves) return { answer: { game: { ...game, lastMoves }, repeated: true } };
      requireVersion(game, context);
      requireTurn(game, seat);

      const played = playMove(game, move, this.parts.dictionary, now);
      if (!played) return { answer: { game } };
      const changed = await this.withBots(game, played);
      return { answer: { game: changed }, changed, receipt: withVersions(receipt, game, changed) };
    });
  }

  hint(address: GameAddress, context: RequestContext): Promise<Hint<object, GameOf>> {
    return this.changeFromSeat(address, context, async (game, seat, now) => {
      requireVersion(game, context);
      if (isInArena(game)) throw new Refusal('forbidden', phrase('arena.noHints'));
      if (game.online?.rated) throw new Refusal('forbidden', phrase('hint.notWhenRated'));
      if (game.rules.hint === undefined) throw new Refusal('forbidden', phrase('hint.none'));
      requireTurn(game, seat);
      const { move, reason, plan = null } = await this.parts.advisers.hint(game);
      const changed = revise(game, now, { plan, unrankedBecause: firstReason(game.unrankedBecause, 'hint') });
      const worded = inLanguage(context.caller.language, () =>
        new Narrator(game, (each) => each === seatToMove(game)).say(reason),
      );
      return { answer: { move, reason: worded, game: changed }, changed };
    });
  }

  async resign(address: GameAddress, context: RequestContext, named: number | undefined): Promise<Answer> {
    const { liveGames, presenter, stores } = this.parts;
    const { caller, idempotencyKey: key } = context;
    // A retry is recognised by its sender and not by their seat, because resigning before the start frees the seat.
    const sender = playerOf(caller)?.id ?? ('token' in caller ? caller.token : null);
    const receipt = key === null ? null : receiptFor(key, [sender], { resign: named ?? null });
    const answer = await liveGames.change<Answer<GameRecord>>(address, async (game, now) => {
      if (receipt && (await playedBefore(stores.games, game, receipt))) return { answer: { game, repeated: true } };
      const own = requireSeat(game, caller);
      requireVersion(game, context);
      requireUnfinished(game);
      const seat = named ?? own ?? seatToMove(game);
      if (own !== null && seat !== own) {
        throw new Refusal('forbidden', phrase('resign.onlyOwn'), {
          detail: `You can resign only your own seat, ${own}.`,
        });
      }
      const changed = await this.withBots(game, resign(game, seat, now));
      return { answer: { game: changed }, changed, receipt: withVersions(receipt, game, changed) };
    });
    return { ...answer, game: await presenter.show(answer.game, { caller }) };
  }

  /**
   * Deals the next round. If another player has already dealt it, this records that the caller wants to play it too.
   */
  async next(address: GameAddress, context: RequestContext): Promise<Answer> {
    const { liveGames, presenter, rematches, stores, dealer } = this.parts;
    const { caller } = context;
    const next = await liveGames.change<GameRecord | GameAddress>(address, async (game, now) => {
      requireSeat(game, caller);
      if (isInArena(game)) {
        throw new Refusal('forbidden', phrase('arena.noRematch'), {
          detail: 'For another game in this arena, ask for a new one with `challenge`.',
        });
      }
      if (isOffered(game)) return { answer: address };
      if (game.nextGameId !== null) return { answer: { kind: game.kind, id: game.nextGameId } };
      requireVersion(game, context);
      const left = endForNextRound(game, now);
      const staying = await withoutDeletedPlayers(stores.players, left, caller);
      const round = await followChallenge(await dealer.nextRound(staying, caller, now), stores.attempts);
      const dealt = await this.open(null, await rematches.withoutLeavers(round, left, now));
      return {
        answer: dealt,
        changed: { ...left, nextGameId: dealt.id },
        dealt,
        joined: writesAtNextRound(game, dealt),
      };
    });
    const repeated = !('state' in next);
    const game = repeated ? await this.accept(next, caller) : next;
    if (game.status !== 'over') await rematches.declineOtherOffers(game, caller);
    return { game: await presenter.show(game, context), repeated };
  }

  /** A player may leave out the name. */
  claim(address: GameAddress, context: RequestContext, givenName: string | undefined): Promise<Answer> {
    const player = playerOf(context.caller);
    const name = givenName === undefined ? player?.name : checkName(givenName);
    return this.changeFromSeat<Answer<GameRecord>>(address, context, async (game, _seat, now) => {
      requireScoring(game);
      if (name === undefined) throw missingName();
      const change = await claim(this.parts.stores, game, { name, player }, now);
      if (!change) return { answer: { game, repeated: true } };
      requireVersion(game, context);
      await requireUndeleted(this.parts.stores.players, context.caller);
      return { answer: { game: change.changed }, ...change };
    });
  }

  /** Gives a player a game that they played as a guest. `token` is that of their seat, if the game is online. */
  async adopt(address: GameAddress, caller: Caller, token: string | undefined): Promise<Answer> {
    const { liveGames, presenter, stores } = this.parts;
    const player = requirePlayer(caller, 'Taking over a game');
    const game = await liveGames.change(address, async (stored, now) => {
      const change = await adopt(stores, stored, { player, token }, now);
      if (!change) return { answer: stored };
      await requireUndeleted(stores.players, caller);
      return { answer: change.changed, ...change };
    });
    return { game: await presenter.show(game, { caller }) };
  }

  private accept(round: GameAddress, caller: Caller): Promise<GameRecord> {
    return this.parts.liveGames.change(round, async (game, now) => {
      const seat = seatOf(game, caller);
      const isAsked = game.status === 'waiting' && seat !== null && !at(game.seats, seat).ready;
      return isAsked ? this.agree(game, seat, now) : { answer: game };
    });
  }

  private async agree(game: GameRecord, seat: number, now: Date): Promise<Decision<GameRecord>> {
    requireUnfinished(game);
    const changed = await this.open(game, agree(game, seat, now));
    return { answer: changed, changed };
  }

  /**
   * Brings the seats' ratings up to date and lets the bots move. For a game that is new or has just gained a player.
   */
  private async open(stored: GameRecord | null, game: GameRecord): Promise<GameRecord> {
    return this.withBots(stored, await withRatings(game, this.parts.stores.stats));
  }

  private withBots(stored: GameRecord | null, game: GameRecord): Promise<GameRecord> {
    return this.parts.advisers.playBots(stored, game, this.parts.now);
  }

  /** A change that only a player of the game may make. `seat` is the caller's, or null if they play every seat. */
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

function viewerOf({ caller }: RequestContext, sitter: Sitter | null): Viewer {
  return { caller, newToken: sitter && 'token' in sitter ? sitter.token : undefined };
}

function requireVersion({ version }: GameRecord, { versions }: RequestContext): void {
  if (versions === null || versions.includes(version)) return;
  throw new Refusal('stale-version', phrase('game.movedOn'), {
    detail: `The game is now at version ${version}.`,
    remedy: { do: 'read-again', version },
  });
}
