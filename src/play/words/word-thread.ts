import { LRUCache } from 'lru-cache';
import { digest } from '../../common/secrets';
import { compiled, Thread } from '../../jobs/thread';
import type { Advice } from '../../kit/advice';
import { overloaded } from '../../kit/refusal';
import type { Rulebook } from '../../kit/rulebook';
import type { GameTypes, Rules } from '../../kit/rules';
import type { Dictionary } from '../../kit/vocabulary';
import { isLarge, type PackedList } from '../../words/packed-list';
import type { Search } from '../advice/search';
import { deal, type Deal } from '../dealing/deal';
import { KeyedMutex } from '../keyed-mutex';

export type WordTask = { kind: string; deal: Deal; list: PackedList | null } | { search: Search; list: PackedList };

type State = GameTypes['state'];

/** Most take a few milliseconds. */
const MAX_TASKS = 512;
/** Each may take a quarter of a second. */
const MAX_CUSTOM_DEALS = 32;
const MAX_SHARED_DEALS = 256;

/** Makes grids, and deals and hints from large lists, on a thread, so that they hold up nobody else's move. */
export class WordThread {
  private readonly thread: Thread<WordTask, unknown>;
  /** Lets in one at a time, so that a usual game waits for at most one of them. */
  private readonly customDeals = new KeyedMutex(MAX_CUSTOM_DEALS);
  private readonly sharedDeals = new LRUCache<string, Promise<State>>({ max: MAX_SHARED_DEALS });

  constructor(
    { modules }: Rulebook,
    private readonly dictionary: Dictionary,
  ) {
    this.thread = new Thread(compiled('play/words/word-worker.js'), { workerData: modules });
  }

  /** `isShared` says that others will ask for the same deal, which is then made only once. */
  async deal(rules: Rules, task: Deal, list: PackedList | null, isShared: boolean): Promise<State> {
    const isHeavy = rules.hasHeavyDeal?.(task.setup) ?? false;
    if (!isHeavy && !(list && isLarge(list))) return deal(rules, task, list, this.dictionary);

    const run = () => this.run<State>({ kind: rules.kind, deal: task, list });
    const make = isHeavy && !rules.scoring?.isStandard(task.setup) ? () => this.customDeals.run('', run) : run;
    return isShared ? this.once(digest(JSON.stringify([rules.kind, task, list?.id])), make) : make();
  }

  hint(search: Search, list: PackedList): Promise<Advice<GameTypes>> {
    return this.run({ search, list });
  }

  close(): Promise<void> {
    return this.thread.close();
  }

  private once(key: string, make: () => Promise<State>): Promise<State> {
    const made = this.sharedDeals.get(key) ?? make();
    this.sharedDeals.set(key, made);
    made.catch(() => this.sharedDeals.delete(key));
    return made;
  }

  private async run<Result>(task: WordTask): Promise<Result> {
    if (this.thread.waiting >= MAX_TASKS) throw overloaded();
    return (await this.thread.run(task)) as Result;
  }
}
