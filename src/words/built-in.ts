import type { WordEntry, WordList } from '../kit/vocabulary';
import type { Category } from './lists/category';
import { EVERYDAY } from './lists/everyday';
import { NATURE } from './lists/nature';
import { PASTIMES } from './lists/pastimes';
import { SAYINGS } from './lists/sayings';

function builtInList(id: string, name: string, entries: readonly WordEntry[]): WordList {
  return { id, name, language: 'en', standard: true, entries };
}

function listOfCategory({ id, name, entries }: Category): WordList {
  const parsed = entries.split(',').map((each) => {
    const [written, text] = [each.trim(), each.trim().toLowerCase()];
    return { text, category: name, ...(written !== text && { written }) };
  });
  return builtInList(id, name, parsed);
}

const categoryLists = [...NATURE, ...EVERYDAY, ...PASTIMES, ...SAYINGS].map(listOfCategory);
const allEntries = categoryLists.flatMap((list) => list.entries);

/** `everything` first, then one list for each category. */
export const BUILT_IN_LISTS: readonly WordList[] = [
  builtInList('everything', 'Everything', allEntries),
  ...categoryLists,
];
