import type { Page } from '../common/paging';
import type { UnrankedReason } from '../play/types';
import type { Leaderboard } from '../scores/types';

/** A player's one ranked try at a challenge. In an arena it is `over` between their games, and `score` is their points. */
export interface OwnAttempt {
  /** Its present round. */
  gameId: string;
  /** It is `playing` between its rounds too. */
  status: 'playing' | 'over';
  /**
   * As of its last finished round, or in a live round so far. Null before that, and for a game given up where fewer is better.
   * @isInt
   */
  score: number | null;
  /**
   * What the leaderboard gives you, or null if you are not on it.
   * @isInt
   */
  rankedScore: number | null;
  /** Whether it ended because its last round was given up. */
  gaveUp: boolean;
  /** Why it did not count, or in hangman not to its end. Null until it is over. */
  unrankedBecause: UnrankedReason | null;
}

export interface ArenaTerms {
  /** @isInt */
  secondsPerMove: number;
  rated: boolean;
}

/** One deal for many players, or an arena in which they meet. It has a leaderboard of its own. */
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
  /** The list that it is dealt from. Null as `wordListName` is, and if you may read neither the list nor the answers. */
  wordList: { id: string; name: string } | null;
  /** Null for the server's default list, for a deleted one, and for callers outside its group. */
  wordListName: string | null;
  /**
   * Nobody can begin before this.
   * @format date-time
   */
  opensAt: string | null;
  /**
   * Nothing is ranked after this.
   * @format date-time
   */
  closesAt: string | null;
  closed: boolean;
  /** Whether its close ends every game. */
  live: boolean;
  /** Null unless it is of a game for two without a score. */
  arena: ArenaTerms | null;
  /** The name of its leaderboard, as a game's `highScore` gives it. */
  board: string;
  /** Null unless you are a player who has begun it. */
  attempt: OwnAttempt | null;
  links: {
    self: string;
    /** POST `{"challenge": id}` to take part: as a player, or else with `"players": [{"name": …}]`. */
    new: string;
    leaderboard: string;
    /** For its owner. */
    attempts: string;
    events: string;
  };
}

export interface CreatedChallenge extends Challenge {
  /** Reads its attempts, changes it and removes entries. It is not shown again. */
  ownerToken: string;
}

/** What a challenge's stream sends. */
export interface ChallengeEvent {
  challenge: Challenge;
  /** Its first 50 rows. */
  leaderboard: Leaderboard;
  /**
   * How many attempts are under way. In an arena, how many players have a game or wait for one.
   * @isInt
   */
  playing: number;
  /**
   * How many others have begun.
   * @isInt
   */
  finished: number;
  /**
   * The server's time, to count down by.
   * @format date-time
   */
  now: string;
}

export interface ChallengePage extends Page<Challenge> {}

/** What is left out stays as it is. */
export interface ChallengePatch {
  /**
   * @minLength 1
   * @maxLength 80
   */
  title?: string;
  /**
   * Null opens it now.
   * @format date-time
   */
  opensAt?: string | null;
  /**
   * Any past time closes it now. Null leaves it open for good.
   * @format date-time
   */
  closesAt?: string | null;
}
