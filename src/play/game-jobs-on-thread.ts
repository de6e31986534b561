// The side of `GameJobs` that runs on a thread.
import type { Rulebook } from '../kit/rulebook';
import { createDictionary } from '../words/dictionary';
import { unpack, type PackedList } from '../words/packed-list';
import { firstCopyOf } from '../words/thread-lists';
import { findBotMove, findHint, type BotSearch, type Search } from './advice/search';
import { deal, type Deal } from './dealing/deal';

interface WithList<Task> {
  task: Task;
  list: PackedList | null;
}

const dictionary = createDictionary();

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
