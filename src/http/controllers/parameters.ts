/** The `id` of a game, from the answer that dealt it. */
export type GameId = string;

/**
 * How many items a page holds; 50 by default.
 * @isInt
 * @minimum 1
 * @maximum 200
 */
export type PageLimit = number;

/** Copied from an earlier page of the same listing. */
export type PageCursor = string;

/** An entry's `id`, or `me` for the caller's row in their standings: gives the page with that entry in its middle. A `cursor` overrides it. */
export type EntryId = string;

/** A group's `id`, or `mine` for the caller's own. */
export type GroupId = string;

/** Any day of the `period` that is wanted, such as `2030-06-01`. By default today. */
export type PeriodDay = string;
