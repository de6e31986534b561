import type { Page } from '../paging';

/** A player's one ranked try at a challenge. */
export interface OwnAttempt {
  /** Its present round. */
  gameId: string;
  /** It is `playing` between its rounds too. */
  status: 'playing' | 'over';
  /**
   * As of its last finished round. Null before that, and for a game given up where fewer is better.
   * @isInt
   */
  score: number | null;
}

/** One deal for many players, with a leaderboard of its own. */
export interface Challenge {
  /** Short enough for a blackboard. Letter case does not matter. */
  id: string;
  kind: string;
  title: string;
  /** The id of the group whose members it is for. */
  group: string | null;
  /**
   * The day of a daily puzzle.
   * @format date
   */
  date: string | null;
  /**
   * Nothing is ranked after this.
   * @format date-time
   */
  closesAt: string | null;
  closed: boolean;
  /** The name of its leaderboard, as a game's `highScore` gives it. */
  board: string;
  /** Null unless you are a player who has begun it. */
  attempt: OwnAttempt | null;
  links: {
    self: string;
    /** POST `{"challenge": id}` to take part: as a player, or else with `"players": [{"name": …}]`. */
    new: string;
    leaderboard: string;
  };
}

export interface CreatedChallenge extends Challenge {
  /** Removes entries from the challenge's leaderboard. It is not shown again. */
  ownerToken: string;
}

export interface ChallengePage extends Page<Challenge> {}
