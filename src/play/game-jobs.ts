import { LRUCache } from 'lru-cache';
import { BoundedQueue } from '../common/bounded-queue';
import { digest } from '../common/secrets';
import type { ThreadPool } from '../jobs/pool';
import { compiled } from '../jobs/threads';
import type { Advice, BotLevel } from '../kit/advice';
import type { Rulebook } from '../kit/rulebook';
import type { GameTypes, Rules } from '../kit/rules';
import type { Dictionary } from '../kit/vocabulary';
import { isLarge, type PackedList } from '../words/packed-list';
import { findBotMove, findHint, type BotSearch, type Search } from './advice/search';
import { deal, type Deal } from './dealing/deal';
import { botMoveOnThread, dealOnThread, hintOnThread, withList } from './game-jobs-on-thread';

type State = GameTypes['state'];

const file = compiled('play/game-jobs-on-thread.js');
/** Each may take a quarter of a second. */
const MAX_CUSTOM_DEALS = 32;
const MAX_SHARED_DEALS = 256;

/** Deals and searches: light ones at once, and heavy ones on a thread, where they hold up nobody else's move. */
export class GameJobs {
  /** Passes one at a time on to the pool, so that a game with the usual options waits for at most one of them. */
  private readonly customDeals = new BoundedQueue({ maxLength: MAX_CUSTOM_DEALS });
  private readonly sharedDeals = new LRUCache<string, Promise<State>>({ max: MAX_SHARED_DEALS });

  constructor(
    private readonly rulebook: Rulebook,
    private readonly threads: ThreadPool,
    private readonly dictionary: Dictionary,
  ) {}

  /** `isShared` says that others will ask for the same deal, which is then made only once. */
  async deal(rules: Rules, task: Deal, list: PackedList | null, isShared: boolean): Promise<State> {
    const isHeavy = rules.hasHeavyDeal?.(task.setup) ?? false;
    if (!isHeavy && !(list && isLarge(list))) return deal(rules, task, list, this.dictionary);

    const { kind } = rules;
    const run = () => this.threads.run({ queue: 'words', file, perform: dealOnThread }, { kind, task, list });
    const make = isHeavy && !rules.scoring?.isStandard(task.setup) ? () => this.customDeals.run(run) : run;
    return isShared ? this.once(digest(JSON.stringify([kind, task, list?.id])), make) : make();
  }

  async hint(task: Search, list: PackedList | null): Promise<Advice<GameTypes>> {
    const queue = this.queueFor(task, list);
    if (!queue) return findHint(this.rulebook, withList(task, list));
    return this.threads.run({ queue, file, perform: hintOnThread }, { task, list });
  }

  async botMove(task: BotSearch, list: PackedList | null): Promise<GameTypes['move']> {
    const queue = this.queueFor(task, list, task.level);
    if (!queue) return findBotMove(this.rulebook, withList(task, list));
    return this.threads.run({ queue, file, perform: botMoveOnThread }, { task, list });
  }

  /** Null for a search that is light enough to need no thread. */
  private queueFor({ kind, input }: Search, list: PackedList | null, level?: BotLevel) {
    if (list && isLarge(list)) return 'words';
    return this.rulebook.rulesOf(kind).hasHeavySearch?.(input, level) ? 'searches' : null;
  }

  private once(key: string, make: () => Promise<State>): Promise<State> {
    const made = this.sharedDeals.get(key) ?? make();
    this.sharedDeals.set(key, made);
    made.catch(() => this.sharedDeals.delete(key));
    return made;
  }
}
