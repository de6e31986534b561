import { language } from '../language';
import { currentPlayer } from '../player/session';
import { recall, remember, without } from '../storage';
import { allPages, bodyOf, client } from './client';
import { groupWith } from './players';
import type { Kind, Schemas } from './types';

type Summary = Schemas['WordListSummary'];

/** The lists that this device knows, then the built-in ones of the page's language. */
export async function wordLists(): Promise<Summary[]> {
  return [...ownLists(), ...(await builtInLists(language.tag))];
}

export function ownLists(): Summary[] {
  return [...Object.values(classLists()).flat(), ...listsOfNoClass()];
}

export function builtInLists(language?: string): Promise<Summary[]> {
  return allPages((query) => client.GET('/v1/word-lists', { params: { query: { ...query, language } } }));
}

/** The id of the list of all the words of the page's language. */
export const EVERYTHING = language.tag === 'en' ? 'everything' : `everything-${language.tag}`;

/** What a word game is dealt from unless its player chooses. Undefined leaves it to their class, or to the server. */
export async function usualList(kind: Kind): Promise<string | undefined> {
  const player = currentPlayer();
  if (player?.group && (await groupWith(player.token))?.wordList) return undefined;
  if (kind !== 'hangman') return EVERYTHING;
  const own = await bodyOf(client.GET('/v1/word-lists/{id}', { params: { path: { id: 'default' } } }));
  // The page is English for every browser whose language it lacks, and that of the server's own words may be one.
  return own.language.startsWith(language.tag) || (own.id === 'default' && language.tag === 'en')
    ? undefined
    : EVERYTHING;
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
