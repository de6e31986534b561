// What the page must know of the server before it asks. A test holds each to the server's own.

export const MAX_PAGE_SIZE = 200;
/** In a word search, or a hangman of so many rounds. */
export const MAX_WORDS = 100;
/** Up to this many seconds a move, streams have a quick heartbeat. */
export const SHORT_CLOCK_SECONDS = 600;

/** In a word list's file. */
export const MAX_LIST_BYTES = 2 * 1024 * 1024;
