/** One deal for many players, with a leaderboard of its own. */
export interface Challenge {
  /** Short enough for a blackboard. Letter case does not matter. */
  id: string;
  kind: string;
  title: string;
  /**
   * Nothing is ranked after this.
   * @format date-time
   */
  closesAt: string | null;
  closed: boolean;
  /** The name of its leaderboard, as a game's `highScore` gives it. */
  board: string;
  links: {
    self: string;
    /** POST `{"challenge": id, "players": [{"name": …}]}` to take part. */
    new: string;
    leaderboard: string;
  };
}

export interface CreatedChallenge extends Challenge {
  /** Removes entries from the challenge's leaderboard. It is not shown again. */
  ownerToken: string;
}
