// What can be told only by unpacking a list, which for a large one is a job for a thread.
import { pageOf, readNumberCursor, type Page, type PageRequest } from '../common/paging';
import { unpack, type PackedList } from './packed-list';
import type { WordListEntry } from './types';

export function countClues({ list }: { list: PackedList }): number {
  return unpack(list).entries.filter(({ clue }) => clue).length;
}

export function pageOfEntries(task: { list: PackedList; scope: string; request: PageRequest }): Page<WordListEntry> {
  const { list, scope, request } = task;
  const page = pageOf(scope, unpack(list).entries, request);
  const start = readNumberCursor(scope, request.cursor);
  const items = page.items.map(({ text, written = text, clue = null, category }, index) => ({
    line: start + index + 1,
    text,
    written,
    clue,
    category,
  }));
  return { ...page, items };
}
