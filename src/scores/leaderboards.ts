import { phrase, type Message } from '../kit/message';
import { invalidField, Refusal } from '../kit/refusal';
import { playerOf, requirePlayer, type Caller } from '../people/caller';
import type { Groups } from '../people/groups';
import { ME } from '../people/players';
import type { StoredGroup } from '../store/groups';
import type { ResultStore } from '../store/results';
import { say } from '../text/say';
import { challengeOfBoard, type Boards } from './boards';
import { rankedPage, type RankingRequest } from './pages';
import type { Leaderboard, LeaderboardRows, Period } from './types';

export interface LeaderboardQuery extends RankingRequest {
  period?: Period;
  by?: LeaderboardRows;
  group?: string;
}

export interface BoardToRead {
  board: string;
  title: Message;
  /** Set for a board that only one group plays on, or only the players of no group. It has standings and no list. */
  playedBy?: { groupId: string | null };
}

/** Works out which leaderboard a request means, and whether its caller may read it. */
export class Leaderboards {
  constructor(
    private readonly boards: Boards,
    private readonly results: ResultStore,
    private readonly groups: Groups,
    private readonly challenges: { board(id: string): Promise<BoardToRead> },
    private readonly now: () => Date,
  ) {}

  /** A game's board, a board of ratings, or a challenge's. */
  async named(name: string): Promise<BoardToRead> {
    const challenge = challengeOfBoard(name);
    return challenge === null ? this.boards.named(name) : this.challenges.board(challenge);
  }

  async page(target: BoardToRead, query: LeaderboardQuery, caller: Caller): Promise<Leaderboard> {
    const { board, title, playedBy } = target;
    const { period = 'all' } = query;
    const isOfRatings = this.boards.ofRatings.some((each) => each.board === board);
    const needsPlayers = playedBy !== undefined || isOfRatings || query.group !== undefined || query.around === ME;
    if (needsPlayers && query.by === 'game') {
      throw invalidField('by', "A group's board, a daily puzzle's, ratings and `around=me` have rows only by player.");
    }
    const by = needsPlayers ? 'player' : (query.by ?? 'game');
    const around = query.around === ME ? requirePlayer(caller, '`around=me`').id : query.around;
    const group = await this.groupFor(target, query, caller);
    const page = await rankedPage(
      this.results,
      { board, period, time: this.now(), by, group },
      { ...query, around },
      caller,
    );
    return { board, title: say(title), period, by, group: group?.id ?? null, ...page };
  }

  private async groupFor(
    { playedBy }: BoardToRead,
    query: LeaderboardQuery,
    caller: Caller,
  ): Promise<StoredGroup | null> {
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
