// The side of `GameJobs` that runs on a thread.
import { LRUCache } from 'lru-cache';
import type { Rulebook } from '../kit/rulebook';
import { createDictionary } from '../words/dictionary';
import { LIST_CACHE, unpack, type PackedList } from '../words/packed-list';
import { findBotMove, findHint, type BotSearch, type Search } from './advice/search';
import { deal, type Deal } from './dealing/deal';

interface WithList<Task> {
  task: Task;
  list: PackedList | null;
}

const dictionary = createDictionary();
const lists = new LRUCache<string, PackedList>(LIST_CACHE);

export function dealOnThread({ kind, task, list }: WithList<Deal> & { kind: string }, rulebook: Rulebook) {
  return deal(rulebook.rulesOf(kind), task, list && firstCopyOf(list), dictionary);
}

export function hintOnThread({ task, list }: WithList<Search>, rulebook: Rulebook) {
  return findHint(rulebook, withList(task, list && firstCopyOf(list)));
}

export function botMoveOnThread({ task, list }: WithList<BotSearch>, rulebook: Rulebook) {
  return findBotMove(rulebook, withList(task, list && firstCopyOf(list)));
}

export function withList<Task extends Search>(task: Task, list: PackedList | null): Task {
  return { ...task, input: { ...task.input, list: list && unpack(list), dictionary } };
}

/** Each task brings a new copy of its list. The games keep their indexes by object, so the first copy is used again. */
function firstCopyOf(list: PackedList): PackedList {
  const first = lists.get(list.id) ?? list;
  lists.set(list.id, first);
  return first;
}
