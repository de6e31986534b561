import type { Kind, Schemas } from './api/types';
import type { NewGame } from './boards/board';
import { ROOT } from './root';

export interface DevicePlayer {
  id: string;
  name: string;
  /** Empty for a host app's user. */
  token: string;
  group: string | null;
  groupName?: string;
  /** The best scores that release 1.1.0 kept on the device, by `bestKey`. The server knows any since. */
  bests?: Record<string, number>;
}

export interface OwnClass {
  id: string;
  name: string;
  key: string;
  /** Whether the teacher has said that the private link is safe, or came here by it. */
  linkKept: boolean;
}

export interface GuestGame {
  kind: Kind;
  id: string;
  /** It is under way, and has something in it to lose. */
  isWorthResuming: boolean;
  /** A ranked score that is on no leaderboard yet. */
  score?: number;
  /** The round that carries its streak on. */
  nextId?: string;
  board?: string;
}

/** What one guest has played. It lasts until they name themselves or hand the device over. */
export interface Visit {
  /** The last played first. */
  games: GuestGame[];
  /** The tokens of online seats, by game id. */
  seats: Record<string, string>;
  /** By `bestKey`. */
  bests: Record<string, number>;
}

/** A game of a challenge that was entered under a typed name. */
export interface NamedTry {
  challenge: string;
  id: string;
  /** As `nameKey` gives it. Release 1.0.0 kept none. */
  name?: string;
}

/** All that a device keeps. Whatever can grow has a bound, which is set where it is written. */
export interface Stored {
  /** The last to play first. */
  players: DevicePlayer[];
  /** The id of one of `players`. */
  currentPlayer: string | null;
  /** The id of the player who was last signed in to a host app. */
  hostLogin: string | null;
  visit: Visit;
  /** The ids of the games of visits that have ended. The next guest may only watch them. */
  leftGames: string[];
  /** The options last chosen by whoever is at the device. */
  setups: Partial<Record<Kind, NewGame<Kind>>>;
  tries: NamedTry[];
  /** The online games whose end has been shown, each with who saw it. */
  resultsSeen: string[];
  /** Something that has happened to a player or their scores, until it has been read. */
  notice: string | null;
  /** By request: the Idempotency-Key of one that has not been answered. */
  requestKeys: Record<string, string>;
  /** Set once it has been chosen on the page. */
  language: string;
  /** The streams that may hold a connection, the newest first. */
  streams: string[];
  muted: boolean;
  /** Whether the restore cookie may hold tokens. Missing if the storage is new, or has been cleared. */
  hasCookie: boolean;
  taughtClasses: OwnClass[];
  /** The lists of each taught class, as last seen. */
  classLists: Record<string, Schemas['WordListSummary'][]>;
  /** Release 1.0.0 made these two, without a class. */
  wordLists: Schemas['WordListSummary'][];
  challenges: Schemas['CreatedChallenge'][];
}

/** Two servers under one origin share its storage, but not their games or players. */
export const PREFIX = `parlour${ROOT}:`;

// Where storage is blocked or full, things last as long as the page.
const inMemory = new Map<string, string>();
const changes = new EventTarget();

function textOf(topic: keyof Stored): string | null {
  try {
    return inMemory.get(topic) ?? localStorage.getItem(`${PREFIX}${topic}:own`);
  } catch {
    return null;
  }
}

export function recall<Topic extends keyof Stored>(topic: Topic): Stored[Topic] | undefined {
  const text = textOf(topic);
  try {
    return text === null ? undefined : (JSON.parse(text) as Stored[Topic]);
  } catch {
    return undefined;
  }
}

export function remember<Topic extends keyof Stored>(topic: Topic, value: Stored[Topic]): void {
  const text = JSON.stringify(value);
  if (text === textOf(topic)) return;
  try {
    localStorage.setItem(`${PREFIX}${topic}:own`, text);
    inMemory.delete(topic);
  } catch {
    inMemory.set(topic, text);
  }
  changes.dispatchEvent(new Event('storage'));
}

/** Calls back after each change, in this tab or another. Returns a function that stops it. */
export function onStorage(listener: () => void): () => void {
  for (const source of [changes, window]) source.addEventListener('storage', listener);
  return () => [changes, window].forEach((source) => source.removeEventListener('storage', listener));
}

/** The record with this entry as its newest, and no more than `max` in all. */
export function withNewest<Value>(record: Record<string, Value>, key: string, value: Value, max: number) {
  return Object.fromEntries([...Object.entries(without(record, key)), [key, value] as const].slice(-max));
}

export function without<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([each]) => each !== key));
}
