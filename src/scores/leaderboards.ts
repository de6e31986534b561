import { boundsOf, dayOf, periodsAround } from '../common/calendar';
import { phrase, type Message } from '../kit/message';
import { invalidField, Refusal } from '../kit/refusal';
import { playerOf, requirePlayer, type Caller } from '../people/caller';
import { checkDay } from '../people/days';
import { MINE, type Groups } from '../people/groups';
import { ME } from '../people/players';
import type { StoredGroup } from '../store/groups';
import { challengeOfBoard, type Listing } from '../store/listings';
import type { Rankings, ResultStore } from '../store/results';
import { SEASON, type SeasonStore } from '../store/seasons';
import type { PastPeriods } from '../store/upgrades/past-periods';
import { sayIn } from '../text/say';
import type { Boards } from './boards';
import { rankedPage, type RankingRequest } from './pages';
import type { Leaderboard, LeaderboardRows, Period } from './types';

export interface LeaderboardQuery extends RankingRequest {
  period?: Period;
  date?: string;
  by?: LeaderboardRows;
  group?: string;
}

export interface BoardToRead {
  board: string;
  title: Message;
  /** Set for a board that only one group plays on, or only the players of no group. It has standings and no list. */
  playedBy?: { groupId: string | null };
}

/** A request waits this long for older results to be sorted into their periods or seasons. */
const MAX_WAIT_MS = 5000;

/** Works out which leaderboard a request means, and whether its caller may read it. */
export class Leaderboards {
  constructor(
    private readonly boards: Boards,
    private readonly stores: { results: ResultStore; seasons: SeasonStore; pastPeriods: PastPeriods },
    private readonly groups: Groups,
    private readonly challenges: { board(id: string): Promise<BoardToRead> },
    private readonly now: () => Date,
  ) {}

  /** A game's board, a board of ratings, the season, or a challenge's. */
  async named(name: string): Promise<BoardToRead> {
    if (name === SEASON) return { board: name, title: phrase('board.season') };
    const challenge = challengeOfBoard(name);
    return challenge === null ? this.boards.named(name) : this.challenges.board(challenge);
  }

  async page(target: BoardToRead, asked: LeaderboardQuery, caller: Caller): Promise<Leaderboard> {
    const { board, title, playedBy } = target;
    const query = board === SEASON ? { ...asked, group: asked.group ?? MINE } : asked;
    const { period = 'all', date } = query;
    const isOfRatings = this.boards.ofRatings.some((each) => each.board === board);
    const needsPlayers = playedBy !== undefined || isOfRatings || query.group !== undefined || query.around === ME;
    if (needsPlayers && query.by === 'game') {
      throw invalidField('by', "A group's board, a daily puzzle's, ratings and `around=me` have rows only by player.");
    }
    if (isOfRatings && date !== undefined) throw invalidField('date', 'Ratings are kept only as they are now.');
    const by = needsPlayers ? 'player' : (query.by ?? 'game');
    const around = query.around === ME ? requirePlayer(caller, '`around=me`').id : query.around;
    const group = await this.groupFor(target, query, caller);
    const day = date === undefined ? dayOf(this.now(), group?.timeZone) : checkDay(date);
    const listing = { board, period, day, by, group };
    const page = await rankedPage(await this.upToDate(listing), listing, { ...query, around }, caller);
    const bounds = period === 'all' ? null : boundsOf(period, day, group?.timeZone);
    const times = { startsAt: bounds?.start.toISOString() ?? null, endsAt: bounds?.end.toISOString() ?? null };
    return { board, title: sayIn(caller.language, title), period, ...times, by, group: group?.id ?? null, ...page };
  }

  private async upToDate({ board, period, day, by, group }: Listing): Promise<Rankings> {
    const { results, seasons, pastPeriods } = this.stores;
    if (board === SEASON) {
      await untilDone(() => seasons.settleOne(this.now(), group?.id));
      return seasons;
    }
    const isPast = period !== 'all' && day < periodsAround(dayOf(this.now(), group?.timeZone))[period];
    if (isPast && by === 'player') await untilDone(() => pastPeriods.continue(board));
    return results;
  }

  /** Throws unless the caller may read the board. */
  async groupFor({ playedBy }: BoardToRead, query: LeaderboardQuery, caller: Caller): Promise<StoredGroup | null> {
    // A member is in no standings but their group's.
    const ownId = query.around === ME ? playerOf(caller)?.groupId : null;
    const id = query.group ?? (playedBy ? playedBy.groupId : ownId) ?? null;
    const group = id === null ? null : await this.groups.find(id, caller, "read a group's boards");
    if (playedBy && playedBy.groupId !== (group?.id ?? null)) {
      throw new Refusal('not-found', phrase('challenge.notOfGroup'));
    }
    return group;
  }
}

async function untilDone(step: () => Promise<boolean>): Promise<void> {
  const start = performance.now();
  while (!(await step())) {
    if (performance.now() - start < MAX_WAIT_MS) continue;
    throw new Refusal('unavailable', phrase('server.busy'), {
      detail: 'This board is still being worked out. Ask again.',
    });
  }
}
