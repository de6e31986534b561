import { dayOf, PERIODS, periodsAround, type Period } from '../common/calendar';
import type { Result } from '../generated/sqlite/client';
import type { Tallied } from './tallies';

// Which results a leaderboard shows, in what order, and how they are tallied for its ranks.

/** Unknown seconds count as this many, and so come last among equal scores. */
export const MAX_SECONDS = 999_999_999;
const CHALLENGE_PREFIX = 'challenge-';
const MAX_TIME = 99_999_999_999_999;
/** Keeps negative merits in order when they are compared as text. */
const MERIT_OFFSET = 5_000_000_000;

/** The column that names the standings in which a result is its player's best. */
export const BEST_OF = { all: 'bestOfAll', day: 'bestOfDay', week: 'bestOfWeek', month: 'bestOfMonth' } as const;

/** Whose standings: a group's, or with null those of the players of no group. */
export type Scope = { id: string; timeZone: string } | null;

/** One way of reading a board's results, in the period that holds a day. */
export interface Listing {
  board: string;
  period: Period;
  /** In the group's time zone, or else in UTC. */
  day: string;
  /** The list has each game that was entered under a name, and the standings each player's best. */
  by: 'game' | 'player';
  /** Null for the list. */
  group: Scope;
}

export type Figures = Pick<Result, 'merit' | 'seconds'>;

/** A rating is the one result that no game has, so its id is made of its player's and its board. */
export function ratingResultId(playerId: string, board: string): string {
  return `${playerId} ${board}`;
}

/** The id that a leaderboard shows: for a rating, its player's. */
export function entryIdOf({ id }: Pick<Result, 'id'>): string {
  return id.replace(/ .*/, '');
}

/** Whether a moderator, or its player's deletion, has taken it off the leaderboards. */
export function isRemoved({ listPosition, standingPosition }: Result): boolean {
  return listPosition === null && standingPosition === null;
}

/** What `BEST_OF` holds for the rows of some standings. */
export function standingsName({ group, board, period, day }: Omit<Listing, 'by'>): string {
  const since = period === 'all' ? '' : ` ${periodsAround(day)[period]}`;
  return `${group?.id ?? '-'} ${board} ${period}${since}`;
}

/** The values that the results of a listing share. */
export function filterOf(listing: Listing): Partial<Result> {
  const { by, board, period, day } = listing;
  if (by === 'player') return { [BEST_OF[period]]: standingsName(listing) };
  return period === 'all' ? { board } : { board, [period]: periodsAround(day)[period] };
}

/** The column by which a listing is sorted, the best last. */
export function orderOf({ by }: Listing): 'listPosition' | 'standingPosition' {
  return by === 'game' ? 'listPosition' : 'standingPosition';
}

export function isIn(result: Result, listing: Listing): boolean {
  const shared = Object.entries(filterOf(listing));
  return result[orderOf(listing)] !== null && shared.every(([name, value]) => result[name as keyof Result] === value);
}

// A position is digits and lower-case hex of fixed widths, which sort the same under every collation.

/** By merit, then the newest first. */
export function listPositionOf(result: Result): string {
  return `${MERIT_OFFSET + result.merit}${digits(result.achievedAt.getTime(), 14)}${entryIdOf(result)}`;
}

/** By merit, then by seconds, then the earliest first. */
export function standingPositionOf(result: Result, creditedAt: Date): string {
  const speed = digits(MAX_SECONDS - (result.seconds ?? MAX_SECONDS), 9);
  return `${MERIT_OFFSET + result.merit}${speed}${digits(MAX_TIME - creditedAt.getTime(), 14)}${entryIdOf(result)}`;
}

export function isTie({ by }: Listing, one: Figures, other: Figures): boolean {
  return one.merit === other.merit && (by === 'game' || one.seconds === other.seconds);
}

/** The tallies whose higher values are ahead of these figures in a listing. */
export function talliedIn(listing: Listing, figures: Figures): Tallied[] {
  const { by, board, period, day } = listing;
  if (by === 'player') return talliedInStandings(standingsName(listing), figures);
  return [
    { board, period: period === 'all' ? period : `${period} ${periodsAround(day)[period]}`, value: figures.merit },
  ];
}

/** All the tallies that count a stored result. */
export function talliesOf(result: Result): Tallied[] {
  const { board, achievedAt, listPosition } = result;
  const day = dayOf(achievedAt);
  return PERIODS.flatMap((period) => {
    const standings = result[BEST_OF[period]];
    return [
      ...(listPosition === null ? [] : talliedIn({ board, period, day, by: 'game', group: null }, result)),
      ...(standings === null ? [] : talliedInStandings(standings, result)),
    ];
  });
}

function talliedInStandings(name: string, { merit, seconds }: Figures): Tallied[] {
  return [
    { board: name, period: 'merit', value: merit },
    { board: name, period: `seconds at ${merit}`, value: -(seconds ?? MAX_SECONDS) },
  ];
}

function digits(value: number, width: number): string {
  return String(value).padStart(width, '0');
}

export function boardOfChallenge(id: string): string {
  return CHALLENGE_PREFIX + id;
}

export function challengeOfBoard(board: string): string | null {
  return board.startsWith(CHALLENGE_PREFIX) ? board.slice(CHALLENGE_PREFIX.length) : null;
}
