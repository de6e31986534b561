// The entry point of the word thread.
import { LRUCache } from 'lru-cache';
import { rulebookOfThread } from '../../jobs/rulebook';
import { answerTasks } from '../../jobs/thread';
import { createDictionary } from '../../words/dictionary';
import { LIST_CACHE, unpack, type PackedList } from '../../words/packed-list';
import { search } from '../advice/search';
import { deal } from '../dealing/deal';
import type { WordTask } from './word-thread';

const rulebook = rulebookOfThread();
const dictionary = createDictionary();
const lists = new LRUCache<string, PackedList>(LIST_CACHE);

/** Each task brings a copy of its list, but the indexes belong to the first. */
function firstCopyOf(list: PackedList): PackedList {
  const first = lists.get(list.id) ?? list;
  lists.set(list.id, first);
  return first;
}

answerTasks((task: WordTask) => {
  if ('deal' in task)
    return deal(rulebook.rulesOf(task.kind), task.deal, task.list && firstCopyOf(task.list), dictionary);
  return search(rulebook, { ...task.search, input: { ...task.search.input, list: unpack(firstCopyOf(task.list)) } });
});
