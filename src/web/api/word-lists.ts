import { recall, remember } from '../storage';
import { allPages, client } from './client';
import type { Schemas } from './types';

type Summary = Schemas['WordListSummary'];

declare module '../storage' {
  interface Stored {
    /** Under "own": the lists of each class that is taught from this device, as last seen. */
    classLists: Record<string, Summary[]>;
  }
}

/** The lists that this device knows, then the built-in ones. */
export async function wordLists(): Promise<Summary[]> {
  return [...ownLists(), ...(await builtInLists())];
}

export function ownLists(): Summary[] {
  return [...Object.values(classLists()).flat(), ...listsOfNoClass()];
}

export function builtInLists(): Promise<Summary[]> {
  return allPages((query) => client.GET('/v1/word-lists', { params: { query } }));
}

/** Those that release 1.0.0 made on this device. */
export function listsOfNoClass(): Summary[] {
  return recall('wordLists', 'own') ?? [];
}

export function rememberClassLists(classId: string, lists: Summary[]): void {
  remember('classLists', 'own', { ...classLists(), [classId]: lists });
}

export function forgetClassLists(classId: string): void {
  const others = Object.entries(classLists()).filter(([id]) => id !== classId);
  remember('classLists', 'own', Object.fromEntries(others));
}

function classLists(): Record<string, Summary[]> {
  return recall('classLists', 'own') ?? {};
}
