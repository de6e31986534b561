import { allPages, bearer, bodyOf, client, createOnce } from '../../api/client';
import { MAX_LIST_BYTES } from '../../api/limits';
import type { Schemas } from '../../api/types';
import { builtInLists, listsOfNoClass, rememberClassLists } from '../../api/word-lists';
import { language } from '../../language';
import { t } from '../../text';
import type { OwnClass } from './classes';
import { about, deletion, pageAbout } from './requests';

/** How to read a file. What is left out, the server works out. */
export interface Layout {
  split?: Schemas['Split'];
  column?: string;
  clueColumn?: string;
}

export interface Source {
  name: string;
  language: string;
  /** Its bytes as they were saved, because the server works out their encoding. In base64, to be kept as a draft. */
  content: string;
  layout: Layout;
}

/** One byte over the limit is enough for the server to refuse a file. */
export async function contentOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MAX_LIST_BYTES + 1).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export async function listsOf(own: OwnClass) {
  const lists = await allPages((page) => client.GET('/v1/groups/{id}/word-lists', pageAbout(own.id, own, page)));
  rememberClassLists(own.id, lists);
  return lists;
}

export async function readList(own: OwnClass, id: string) {
  const [summary, entries] = await Promise.all([
    bodyOf(client.GET('/v1/word-lists/{id}', about(id, own))),
    allPages((page) => client.GET('/v1/word-lists/{id}/entries', pageAbout(id, own, page))),
  ]);
  return { ...summary, entries };
}

function upload(own: OwnClass, { name, language, content, layout }: Source, dryRun: boolean, headers = {}) {
  return client.POST('/v1/word-lists/upload', {
    params: { query: { name, language, ...layout, dryRun } },
    headers: { ...headers, ...bearer(own.key), 'Content-Type': 'application/octet-stream' },
    body: '',
    bodySerializer: () => Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)),
  });
}

export function previewList(own: OwnClass, source: Source): Promise<Schemas['WordListPreview']> {
  return bodyOf(upload(own, source, true));
}

export async function saveSource(own: OwnClass, source: Source) {
  return (await createOnce('list', (once) => upload(own, source, false, once))) as Schemas['CreatedWordList'];
}

export function saveEntries(own: OwnClass, body: Schemas['NewWordList']) {
  return createOnce('list', (once) =>
    client.POST('/v1/word-lists', { body, headers: { ...once, ...bearer(own.key) } }),
  );
}

export function deleteList(own: OwnClass, id: string): Promise<void> {
  return deletion(client.DELETE('/v1/word-lists/{id}', about(id, own)));
}

const isOwnLanguage = (list: Schemas['WordListSummary']) => list.language === language.tag;

export async function listsToChoose(own: OwnClass, { ofClassOnly = false } = {}) {
  const [ofClass, builtIn] = await Promise.all([listsOf(own), builtInLists()]);
  return [
    ...[...ofClass, ...(ofClassOnly ? [] : listsOfNoClass())].map((list) => ({ ...list, builtIn: false })),
    ...builtIn.filter(isOwnLanguage).map((list) => ({ ...list, builtIn: true })),
    ...builtIn
      .filter((list) => !isOwnLanguage(list))
      .map((list) => ({ ...list, name: t('teacher.words.inLanguage', list), builtIn: true })),
  ];
}
