import type { Kind, Schemas } from './api/types';
import type { NewGame } from './boards/board';
import { ROOT } from './root';

export interface DevicePlayer {
  id: string;
  name: string;
  token: string;
  group: string | null;
  groupName?: string;
  /** The class code that they joined with, if they did so here. */
  joinCode?: string;
}

export interface UnsavedScore {
  id: string;
  kind: Kind;
  score: number;
  /** The round that carries its streak on. */
  nextId?: string;
  /** It has been saved, outgrown or given up. */
  settled?: boolean;
}

/** What this device keeps, and under which key. */
export interface Stored {
  /** By game id. */
  token: string;
  /** The game to go back to: see game/resume.ts. */
  lastGame: string;
  /** By kind: the options last chosen. */
  setup: NewGame<Kind>;
  /** By request: the Idempotency-Key of one that has not been answered. */
  unanswered: string;
  /** Under "own". */
  players: DevicePlayer[];
  /** Under "own": the id of one of `players`. */
  currentPlayer: string | null;
  /** Under "own": a player whose token has stopped working, until that has been read. */
  signedOut: Pick<DevicePlayer, 'name' | 'group'>;
  /** Under "own": the tabs that may hold a stream, the newest first. */
  streams: string[];
  /** By kind: the last online game whose result was shown. */
  resultSeen: string;
  /** Under "own". */
  unsaved: UnsavedScore[];
  /** By player, kind and options. */
  best: number;
  /** By kind: the id of the last daily puzzle whose page was opened. */
  daily: string;
  /** By kind. */
  muted: boolean;
  /** Under "own". */
  wordLists: Schemas['WordListSummary'][];
  /** Under "own". */
  challenges: Schemas['CreatedChallenge'][];
}

// Where storage is blocked or full, things last as long as the page.
const inMemory = new Map<string, string>();

/** Two servers under one origin share its storage, but not their games or players. */
function nameOf(topic: keyof Stored, key: string): string {
  return `parlour${ROOT}:${topic}:${key}`;
}

export function remember<Topic extends keyof Stored>(topic: Topic, key: string, value: Stored[Topic]): void {
  const [name, text] = [nameOf(topic, key), JSON.stringify(value)];
  try {
    localStorage.setItem(name, text);
    inMemory.delete(name);
  } catch {
    inMemory.set(name, text);
  }
}

export function forget(topic: keyof Stored, key: string): void {
  const name = nameOf(topic, key);
  inMemory.delete(name);
  if (recall(topic, key) !== undefined) localStorage.removeItem(name);
}

export function recall<Topic extends keyof Stored>(topic: Topic, key: string): Stored[Topic] | undefined {
  const name = nameOf(topic, key);
  try {
    const text = inMemory.get(name) ?? localStorage.getItem(name);
    return text === null ? undefined : (JSON.parse(text) as Stored[Topic]);
  } catch {
    return undefined;
  }
}
