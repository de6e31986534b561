// What can be told only by unpacking a list, which for a large one is a job for a thread.
import { pageOf, readNumberCursor, type Page, type PageRequest } from '../common/paging';
import { isLarge, unpack, type PackedList } from './packed-list';
import { firstCopyOf } from './thread-lists';
import type { WordListEntry } from './types';

export function countClues({ list }: { list: PackedList }): number {
  return entriesOf(list).filter(({ clue }) => clue).length;
}

export function pageOfEntries(task: { list: PackedList; scope: string; request: PageRequest }): Page<WordListEntry> {
  const { list, scope, request } = task;
  const page = pageOf(scope, entriesOf(list), request);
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

function entriesOf(list: PackedList) {
  return unpack(isLarge(list) ? firstCopyOf(list) : list).entries;
}
