import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WordList } from '../kit/vocabulary';
import { ENGLISH } from '../text/languages';

const FOLDER = join(__dirname, 'lists');

/** What each language's file holds. The lists are model-written. */
interface ListsFile {
  /** The name of the list of all its words. */
  everything: string;
  /** Ids are stored with games, and the order of words decides a challenge's deal, so neither may change once released. */
  lists: { id: string; name: string; words: string[] }[];
}

const idIn = (language: string, id: string) => (language === ENGLISH ? id : `${id}-${language}`);

export function everythingIn(language: string): string {
  return idIn(language, 'everything');
}

function listsIn(language: string): WordList[] {
  const file = JSON.parse(readFileSync(join(FOLDER, `${language}.json`), 'utf8')) as ListsFile;
  const lists = file.lists.map(({ id, name, words }) => {
    const entries = words.map((written) => {
      const text = written.toLowerCase();
      return { text, category: name, ...(written !== text && { written }) };
    });
    return { id: idIn(language, id), name, language, standard: true, entries };
  });
  const entries = lists.flatMap((list) => list.entries);
  return [{ id: everythingIn(language), name: file.everything, language, standard: true, entries }, ...lists];
}

const languages = new Set([ENGLISH, ...readdirSync(FOLDER).map((file) => file.replace('.json', ''))]);

/** By language, English first: the list of all its words, and then one for each category. */
export const BUILT_IN_LISTS: readonly WordList[] = [...languages].flatMap(listsIn);

export function builtInList(id: string | null): WordList | undefined {
  return BUILT_IN_LISTS.find((list) => list.id === id);
}
