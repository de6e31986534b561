import { randomId, randomSecret } from '../../common/secrets';
import { range } from '../../kit/arrays';
import { phrase } from '../../kit/message';
import { invalidField, invalidSetup } from '../../kit/refusal';
import type { Rules } from '../../kit/rules';
import { DEFAULT_LIST } from '../../kit/vocabulary';
import { playerOf, type Caller } from '../../people/caller';
import { checkName } from '../../people/names';
import { isArena, type StoredChallenge } from '../../store/challenges';
import type { StoredGroup } from '../../store/groups';
import type { StoredPlayer } from '../../store/players';
import { say } from '../../text/say';
import type { WordLibrary } from '../../words/library';
import type { PackedList } from '../../words/packed-list';
import type { GameJobs } from '../game-jobs';
import { seated } from '../opponents/invitations';
import { onlineTerms } from '../opponents/terms';
import { FORMAT, isCalledOff, type GameRecord, type OnlineTerms, type Seat } from '../record';
import { firstReason, missedIn, secondsOf } from '../results/ranking';
import { seatsAfter } from '../turns/offers';
import { beforeFirstMove, FREE_SEAT, seatOf, type Sitter } from '../turns/seats';
import { endedIfDecided } from '../turns/turns';
import type { CommonOptions, PlayerRequest } from '../types';
import { GroupLists } from './group-lists';

type Lists = Pick<WordLibrary, 'list' | 'defaultList' | 'defaultListId'>;

/** What the rounds of a series have in common, and hand on from one to the next. */
interface Series extends Pick<
  GameRecord,
  'rules' | 'seed' | 'seeded' | 'defaultList' | 'challenge' | 'setup' | 'seats' | 'bestScore'
> {
  online: Omit<OnlineTerms, 'unmovedSeats'> | null;
}

interface Origin {
  challenge: StoredChallenge | null;
  /** The creator, in an online game or a player's. */
  sitter: Sitter | null;
  /** By seat. */
  invited?: (StoredPlayer | null)[];
}

/** Makes the record of a new round. It stores nothing. */
export class Dealer {
  readonly groupLists: GroupLists;

  constructor(
    private readonly lists: Lists,
    private readonly jobs: Pick<GameJobs, 'deal'>,
    games: readonly Rules[] = [],
    serverList: string | null = null,
  ) {
    this.groupLists = new GroupLists(
      games,
      (rules, options) => this.firstRound(rules, options, new Date(0)),
      serverList,
    );
  }

  async firstRound(
    rules: Rules,
    options: CommonOptions,
    now: Date,
    { challenge, sitter, invited = [] }: Origin = { challenge: null, sitter: null },
  ): Promise<GameRecord> {
    const creator = sitter && 'player' in sitter ? sitter.player : null;
    const group = creator?.group ?? null;
    const groupList = challenge ? null : await this.groupLists.listOf(group, rules, options);
    const setup = challenge
      ? (rules.scoring?.challengeSetup?.(challenge.setup) ?? challenge.setup)
      : rules.setUp(groupList ? { ...options, wordList: DEFAULT_LIST } : options);
    const isAttempt = challenge !== null && !isArena(challenge);
    const series: Series = {
      rules,
      // In an arena, one game must give away nothing of the next.
      seed: (isAttempt ? challenge.seed : options.seed?.toString()) ?? randomSecret(),
      seeded: options.seed !== undefined,
      defaultList: challenge?.defaultList ?? groupList ?? this.lists.defaultListId,
      seats: seated(seatsFor(rules, options), sitter, invited),
      online: options.online ? onlineTerms(challenge?.id ?? rules.kind, setup, options, creator) : null,
      challenge: challenge && {
        id: challenge.id,
        closesAt: challenge.closesAt?.toISOString() ?? null,
        groupId: challenge.groupId,
        date: challenge.date,
        isAttempt,
        missedEarlier: [],
        movedEarlier: false,
        ...(challenge.isLive && { live: 'running' as const }),
      },
      setup,
      bestScore: null,
    };
    return this.dealRound(series, null, group, now);
  }

  nextRound(finished: GameRecord, caller: Caller, now: Date): Promise<GameRecord> {
    const online = finished.online && { ...finished.online, pool: null };
    const group = seatOf(finished, caller) === null ? null : (playerOf(caller)?.group ?? null);
    return this.dealRound({ ...finished, seats: seatsAfter(finished, caller), online }, finished, group, now);
  }

  /** Deals a waiting game's first round again, so that the seat `first` begins. */
  async withFirstSeat(game: GameRecord, first: number): Promise<GameRecord> {
    const { rules, setup, seed, round, seats } = game;
    const task = { setup, seed, round, seats: seats.length, first, previous: null };
    return {
      ...game,
      firstSeat: first,
      state: await this.jobs.deal(rules, task, await this.listFor(game), false),
    };
  }

  async listFor({
    rules,
    setup,
    round,
    defaultList,
  }: Pick<GameRecord, 'rules' | 'setup' | 'round' | 'defaultList'>): Promise<PackedList | null> {
    const id = rules.wordList?.(setup, round) ?? null;
    if (id === null) return null;
    return id === DEFAULT_LIST ? this.lists.defaultList(defaultList) : this.lists.list(id);
  }

  /** `group` is that of the member who deals it. */
  private async dealRound(
    series: Series,
    previous: GameRecord | null,
    group: StoredGroup | null,
    now: Date,
  ): Promise<GameRecord> {
    const { rules, seed, seeded, challenge, setup, seats, bestScore } = series;
    const online = series.online && {
      ...series.online,
      unmovedSeats: seats.flatMap(({ bot }, seat) => (bot ? [] : seat)),
    };
    const round = (previous?.round ?? 0) + 1;
    const isCut = challenge?.live === 'cut';
    const streak = previous && !isCut && rules.scoring?.carriesOn?.(previous.state) ? previous : null;
    const isRepeat = challenge !== null && previous !== null && !streak;
    // A change of the default list must not break a streak, nor change a deal that others get too.
    const isKept = !previous || (streak ?? challenge) !== null || seeded;
    const defaultList = isKept
      ? series.defaultList
      : ((await this.groupLists.listOf(group, rules)) ?? this.lists.defaultListId);
    const list = await this.listFor({ rules, setup, round, defaultList });
    const first = previous ? firstSeatAfter(previous) : 0;
    const task = { setup, seed, round, seats: seats.length, first, previous: isCut ? null : (previous?.state ?? null) };
    const state = await this.jobs.deal(rules, task, list, !previous && (seeded || challenge?.isAttempt === true));

    const isRankedList = !list || list.standard || list.id === group?.wordList || streak !== null;
    const standard = !seeded && rules.scoring?.isStandard(setup) && isRankedList;
    const time = now.toISOString();
    return endedIfDecided({
      format: FORMAT,
      id: randomSecret(),
      kind: rules.kind,
      rules,
      version: 0,
      ...beforeFirstMove({ rules, online, seats, state }),
      seed,
      seeded,
      defaultList,
      challenge: challenge && {
        ...challenge,
        live: isCut ? undefined : challenge.live,
        isAttempt: challenge.isAttempt && !isRepeat,
        missedEarlier: streak ? missedIn(streak) : [],
        movedEarlier: streak !== null && (challenge.movedEarlier || streak.moveCount > 0),
      },
      online,
      setup,
      round,
      seats,
      moveCount: 0,
      lastMoves: [],
      plan: null,
      bestScore,
      unrankedBecause: firstReason(
        seats.length > 1 && 'multiplayer',
        !standard && !challenge && 'custom-options',
        isRepeat && 'repeat-attempt',
        streak?.unrankedBecause ?? null,
      ),
      entryId: streak?.entryId ?? randomId(),
      earlierSeconds: streak ? secondsOf(streak) : 0,
      nextGameId: null,
      createdAt: time,
      updatedAt: time,
      turnStartedAt: time,
      endedAt: null,
    });
  }
}

/** A round that was called off does not pass the first move on, so nobody gains by calling one off. */
function firstSeatAfter(finished: GameRecord): number {
  return (finished.firstSeat + (isCalledOff(finished) ? 0 : 1)) % finished.seats.length;
}

function seatsFor(rules: Rules, options: CommonOptions): Seat[] {
  const { title } = rules;
  const { min, max } = rules.seats;
  const players = options.players ?? range(min).map((): PlayerRequest => ({}));
  if (players.length < min || players.length > max) {
    const allowed = min === max ? `exactly ${min}` : `${min} to ${max}`;
    throw invalidField(
      '/players',
      `\`players\` must list ${allowed} for ${say(title)}.`,
      phrase('seats.wrongCount', { title }),
    );
  }
  const both = players.findIndex(({ name, bot }) => bot && name !== undefined);
  if (both >= 0) throw invalidField(`/players/${both}`, 'A player has either a `name` or a `bot`, not both.');
  if (players.every(({ bot }) => bot)) {
    throw invalidSetup(phrase('seats.needsPerson'), 'At least one of the `players` must be a person.');
  }
  if (!rules.bot && players.some(({ bot }) => bot)) throw invalidSetup(phrase('seats.noBots', { title }));
  return players.map(({ name, bot = null }, seat) => ({
    ...FREE_SEAT,
    name: name === undefined ? null : checkName(name, `/players/${seat}/name`),
    bot,
  }));
}
