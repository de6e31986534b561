import { phrase } from '../kit/message';
import { isUnavailable, overloaded, Refusal } from '../kit/refusal';
import type { Rulebook } from '../kit/rulebook';
import type { Standing } from '../kit/rules';
import type { AttemptStore } from '../store/attempts';
import type { GameReceipt } from '../store/receipts';
import { joinWrites, type JoinedWrites } from '../store/writes/joined';
import type { ClockWrite } from '../store/writes/games';
import type { SeatWrite } from '../store/writes/players';
import { say } from '../text/say';
import type { Advisers } from './advice/advisers';
import { followChallenge } from './challenge-rounds';
import { KeyedMutex } from './keyed-mutex';
import { arenaWrites } from './opponents/arenas';
import type { GameRecord, Games } from './record';
import { attemptEnding, writesAtEnd } from './results/ending';
import { invitationEvents } from './results/events';
import { writesInRace } from './results/races';
import { isPaused } from './results/ranking';
import { afterDeadline, deadlineOf, missedDeadline } from './turns/clock';
import { holderOf, isAbandoned, reachesBeyondGroup, withoutNames } from './turns/deleted-players';
import { isInPlay } from './turns/departures';
import { isUntaken } from './turns/seats';
import type { Uptime } from './turns/uptime';
import type { GameAddress, GameStatus } from './types';

/** Each failed attempt means that another server changed the game, so this many are all but impossible. */
const MAX_ATTEMPTS = 50;

/** How a game stands in its players' lists. */
export type ListedStatus = GameStatus | 'paused';

/** What is committed together: a game's next version, a new game, or both. */
export interface Change {
  changed?: GameRecord;
  dealt?: GameRecord;
  receipt?: GameReceipt;
  joined?: JoinedWrites;
}

/** What a request makes of the game that it found. Without `changed`, nothing is written. */
export interface Decision<Answer> extends Change {
  answer: Answer;
}

/** It may be called more than once for one request, so it must have no side effects. */
type Decide<Answer> = (game: GameRecord, now: Date) => Decision<Answer> | Promise<Decision<Answer>>;

/** The games as they stand at this moment, with deadlines and changes to their challenges taken into account. */
export class LiveGames {
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly rulebook: Rulebook,
    private readonly games: Games,
    private readonly attempts: AttemptStore,
    private readonly advisers: Advisers,
    private readonly uptime: Uptime,
    private readonly now: () => Date,
    /** Is told of each game whose end this server has committed. */
    private readonly onEnded: (game: GameRecord) => void,
  ) {}

  async find(address: GameAddress): Promise<GameRecord> {
    this.rulebook.rulesOf(address.kind);
    const game = await this.load(address);
    if (!missedDeadline(game, this.now())) return game;
    return this.change(address, (answer) => ({ answer })).catch((error: unknown) => {
      // The database is down, so nobody could have moved. The clock restarts when it is back.
      if (isUnavailable(error)) return game;
      throw error;
    });
  }

  /** Null if it has expired. */
  findIfKept(address: GameAddress): Promise<GameRecord | null> {
    return this.find(address).catch(unlessExpired);
  }

  /** Loads, decides and commits, and does so again if the game has changed meanwhile. */
  async change<Answer>(address: GameAddress, decide: Decide<Answer>): Promise<Answer> {
    this.rulebook.rulesOf(address.kind);
    return this.changeEvenUnserved(address, decide);
  }

  changeEvenUnserved<Answer>(address: GameAddress, decide: Decide<Answer>): Promise<Answer> {
    return this.mutex.run(address.id, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        // Another server may have made the cached game stale. A commit's version check would notice, but a refusal or
        // an answer without a change commits nothing, so those are decided again from the database.
        const cached = attempt === 0 ? this.cached(address) : undefined;
        const game = cached ?? (await this.load(address));
        const now = this.now();

        const deadline = this.rulebook.serves(game.kind) && missedDeadline(game, now);
        if (deadline) {
          const late = afterDeadline(game, deadline, await this.uptime.since(), now);
          await this.commit(game, {
            changed: await this.advisers.playBots(game, late, () => new Date(late.updatedAt)),
          });
          continue;
        }

        let decision;
        try {
          decision = await decide(game, now);
        } catch (error) {
          if (cached && error instanceof Refusal) continue;
          throw error;
        }
        if (decision.changed ? await this.commit(game, decision) : !cached) return decision.answer;
      }
      throw overloaded();
    });
  }

  /** False, with nothing stored, if a joined write has lost a race or the game's player has been deleted. */
  create(dealt: GameRecord, joined?: JoinedWrites, receipt?: GameReceipt): Promise<boolean> {
    return this.commit(null, { dealt, joined, receipt });
  }

  private cached({ kind, id }: GameAddress): GameRecord | undefined {
    const game = this.games.cached(id);
    // Editing a challenge or deleting a group affects games without raising their version, so a commit would not notice
    // that the cached copy is stale.
    return game?.kind === kind && !game.challenge && !reachesBeyondGroup(game) ? game : undefined;
  }

  private async load({ kind, id }: GameAddress): Promise<GameRecord> {
    const found = await this.games.readWithLeavers(id);
    if (found?.game.kind === kind && !isAbandoned(found.game, found.leavers)) {
      return followChallenge(withoutNames(found.game, found.leavers), this.attempts);
    }
    throw new Refusal('not-found', phrase('game.notFound'), {
      detail: `No game of ${say(this.rulebook.rulesOf(kind).title)} has this id.`,
      remedy: { do: 'deal', kind },
    });
  }

  private async commit(before: GameRecord | null, { changed, dealt, receipt, joined }: Change): Promise<boolean> {
    for (const game of [changed, dealt]) game?.rules.verify?.(game.state, standingOf(game));
    const update = before &&
      changed && {
        game: changed,
        replaces: before.version,
        moves: changed.lastMoves.filter(({ version }) => version > before.version),
      };
    // The deal, or a bot that begins, may finish a game before it is stored.
    const ended = [before?.status === 'over' ? undefined : changed, dealt].filter(
      (game): game is GameRecord => game?.status === 'over',
    );
    const commit = this.games.commit({
      update: update ?? undefined,
      insert: dealt && { game: dealt, moves: dealt.lastMoves },
      receipt,
      invitation: dealt && invitationTo(dealt),
      joined:
        !dealt && isPlainMove(before, changed)
          ? joined
          : joinWrites(
              writesBeside(before, changed, dealt),
              ...ended.map(writesAtEnd),
              writesInRace(before, changed),
              joined,
            ),
    });
    if (!(await this.uptime.watchForOutage(commit))) return false;
    for (const game of ended) this.onEnded(game);
    return true;
  }
}

/** Most moves are, and write nothing but their game. */
function isPlainMove(before: GameRecord | null, game: GameRecord | undefined): boolean {
  const goesOn = before?.status === 'playing' && game?.status === 'playing';
  return goesOn && game.seats === before.seats && !game.online && !game.challenge;
}

/** The rows of other tables that follow a game's seats, clock and attempt. */
function writesBeside(before: GameRecord | null, changed?: GameRecord, dealt?: GameRecord): JoinedWrites {
  const ofBoth = <Write>(writesOf: (before: GameRecord | null, game: GameRecord | undefined) => Write[]) =>
    writesOf(before, changed).concat(writesOf(null, dealt));
  return withoutEmpty({
    seats: ofBoth(seatWrites),
    clocks: ofBoth(clockWrites),
    attempts: ofBoth(attemptEnding).concat(ofBoth(arenaWrites)),
    events: dealt ? invitationEvents(dealt) : [],
  });
}

/** Even an empty list would make a move wait its turn with the joined writes. */
function withoutEmpty(writes: Record<string, unknown[]> & JoinedWrites): JoinedWrites {
  return Object.fromEntries(Object.entries<unknown[]>(writes).filter(([, rows]) => rows.length > 0));
}

function standingOf({ seats, status, moveCount }: GameRecord): Standing {
  const left = status === 'playing' ? seats.flatMap((seat, index) => (isInPlay(seat) ? [] : index)) : [];
  // Before the first move, whoever has asked may be answered with a watcher's view.
  return { seats: seats.length, over: status === 'over', left, isWatched: moveCount === 0 };
}

export function unlessExpired(error: unknown): null {
  if (error instanceof Refusal && error.code === 'not-found') return null;
  throw error;
}

/**
 * A deadline that only gets later is not written: the `Timekeeper` corrects it when the old one comes. So a move writes
 * nothing but its game.
 */
function clockWrites(before: GameRecord | null, game: GameRecord | undefined): ClockWrite[] {
  if (!game?.online && !game?.challenge?.live) return [];
  const [was, dueAt] = [before && deadlineOf(before), deadlineOf(game)];
  const isCovered = was && dueAt ? dueAt >= was : was === dueAt;
  return isCovered ? [] : [{ id: game.id, kind: game.kind, dueAt }];
}

/** Later rounds have the same code, and are found from the first. */
function invitationTo({ id, kind, online, round, seats }: GameRecord) {
  const invites = online?.pool === null && round === 1 && seats.some(isUntaken);
  return invites ? { code: online.joinCode, gameId: id, kind } : undefined;
}

/** What keeps each player's list of games in step with a game's seats and status. */
function seatWrites(before: GameRecord | null, game: GameRecord | undefined): SeatWrite[] {
  if (!game) return [];
  const [was, status] = [before && listedStatusOf(before), listedStatusOf(game)];
  if (status === was && game.seats === before?.seats) return [];
  const [had, has] = [playerIdsOf(before), playerIdsOf(game)];
  if (had.length + has.length === 0) return [];
  const { id, kind, online } = game;
  const row = {
    id,
    kind,
    status,
    createdAt: new Date(game.createdAt),
    matchedKind: online?.pool && status !== 'over' ? matchedKindOf(game) : null,
    pool: status === 'waiting' ? (online?.pool ?? null) : null,
  };
  return [...new Set([...had, ...has])].flatMap((playerId) => {
    const action = !has.includes(playerId) ? 'leave' : had.includes(playerId) ? 'update' : 'take';
    if (action === 'update' && status === was) return [];
    return { action, playerId, ...row };
  });
}

/** A player has one matched game at a time of each kind, and in each arena. */
export function matchedKindOf({ challenge, kind }: GameRecord): string {
  return challenge?.id ?? kind;
}

export function listedStatusOf(game: GameRecord): ListedStatus {
  return isPaused(game) ? 'paused' : game.status;
}

function playerIdsOf(game: GameRecord | null): string[] {
  return game?.seats.map(holderOf).filter((id) => typeof id === 'string') ?? [];
}
