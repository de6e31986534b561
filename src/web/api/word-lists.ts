import { recall, remember } from '../storage';
import { bodyOf, client } from './client';
import type { Schemas } from './types';

/** The lists made on this device, then the built-in ones. */
export async function wordLists(): Promise<Schemas['WordListSummary'][]> {
  const { items } = await bodyOf(client.GET('/v1/word-lists', { params: { query: { limit: 200 } } }));
  return [...(recall('wordLists', 'own') ?? []), ...items];
}

/** A file goes as it is, because the server works out its encoding and layout. */
export async function uploadWordList(content: Blob, query: { name?: string; language: string }) {
  const list = (await bodyOf(
    client.POST('/v1/word-lists/upload', {
      params: { query },
      headers: { 'Content-Type': 'application/octet-stream' },
      body: '',
      bodySerializer: () => content,
    }),
  )) as Schemas['CreatedWordList'];
  const { id, name, language, count } = list;
  remember('wordLists', 'own', [{ id, name, language, count }, ...(recall('wordLists', 'own') ?? [])]);
  return list;
}
