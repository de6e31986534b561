import { recall, remember, without } from '../storage';
import { allPages, bodyOf, client } from './client';
import type { Schemas } from './types';

type Summary = Schemas['WordListSummary'];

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

export async function clueCountOf(id: string): Promise<number> {
  return (await bodyOf(client.GET('/v1/word-lists/{id}', { params: { path: { id } } }))).clueCount;
}

/** Those that release 1.0.0 made on this device. */
export function listsOfNoClass(): Summary[] {
  return recall('wordLists') ?? [];
}

export function rememberClassLists(classId: string, lists: Summary[]): void {
  remember('classLists', { ...classLists(), [classId]: lists });
}

export function forgetClassLists(classId: string): void {
  remember('classLists', without(classLists(), classId));
}

function classLists(): Record<string, Summary[]> {
  return recall('classLists') ?? {};
}
