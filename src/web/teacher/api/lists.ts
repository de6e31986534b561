import { allPages, bearer, bodyOf, client, createOnce } from '../../api/client';
import type { Schemas } from '../../api/types';
import { rememberClassLists } from '../../api/word-lists';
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
  /** As it was saved, because the server works out its encoding. */
  content: ArrayBuffer;
  layout: Layout;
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
    bodySerializer: () => content,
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
