import type { Client } from '../engine/client';
import type { AttemptWrite } from './attempts';
import type { EventWrite } from './events';
import type { ClockWrite, StreakWrite } from './games';
import type { SeatWrite, StatWrite } from './players';
import type { RatingWrite } from './ratings';
import type { ResultWrite } from './results';

/** What may join the commit of a game. */
export interface JoinedWrites {
  result?: ResultWrite;
  streak?: StreakWrite;
  clocks?: ClockWrite[];
  seats?: SeatWrite[];
  stats?: StatWrite[];
  /** Only beside the same players' `stats`. */
  ratings?: RatingWrite[];
  events?: EventWrite[];
  attempts?: AttemptWrite[];
  /** Anything too rare to be worth batching. */
  extraWrites?: (writer: Client) => Promise<unknown>;
  /** What `extraWrites` touches besides its own games, if that is known: see subjects.ts. */
  subjects?: string[];
}

/** No two of the parts may have the same field, but for `stats`, `events` and `attempts`. A later `result` wins. */
export function joinWrites(...parts: (JoinedWrites | undefined)[]): JoinedWrites {
  return parts.reduce<JoinedWrites>((first, second) => {
    const joined = { ...first, ...second };
    if (first.stats && second?.stats) joined.stats = [...first.stats, ...second.stats];
    if (first.events && second?.events) joined.events = [...first.events, ...second.events];
    if (first.attempts && second?.attempts) joined.attempts = [...first.attempts, ...second.attempts];
    return joined;
  }, {});
}

export function hasJoinedWrites(writes: JoinedWrites): boolean {
  const { result, streak, clocks, seats, stats, events, attempts, extraWrites } = writes;
  return (result ?? streak ?? clocks ?? seats ?? stats ?? events ?? attempts ?? extraWrites) !== undefined;
}
