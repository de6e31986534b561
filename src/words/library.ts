import { DEFAULT_LIST, type WordList } from '../games/vocabulary';
import { Refusal } from '../refusal';
import { BUILT_IN_LISTS } from './built-in';
import { createDictionary } from './dictionary';

/** The words that games are dealt from. */
export class WordLibrary {
  readonly dictionary = createDictionary();

  list(id: string): Promise<WordList> {
    const list = id === DEFAULT_LIST ? BUILT_IN_LISTS[0] : BUILT_IN_LISTS.find((candidate) => candidate.id === id);
    if (list) return Promise.resolve(list);
    const ids = BUILT_IN_LISTS.map((each) => each.id).join(', ');
    return Promise.reject(new Refusal('invalid-setup', `There is no such word list. Choose one of: ${ids}.`));
  }
}
