import { LRUCache } from 'lru-cache';
import { Refusal } from '../../kit/refusal';
import type { Rules } from '../../kit/rules';
import { DEFAULT_LIST } from '../../kit/vocabulary';
import type { StoredGroup } from '../../store/groups';

type TryDeal = (rules: Rules, options: { seed: string }) => Promise<unknown>;

/** Which games are dealt from a group's word list. One of long sayings suits hangman, but no word search. */
export class GroupLists {
  /** By kind and list: why it cannot be dealt, or false if it can. A list never changes. */
  private readonly faults = new LRUCache<string, Refusal | false>({ max: 10_000 });

  constructor(
    private readonly games: readonly Rules[],
    private readonly tryDeal: TryDeal,
    /** On a server of another language: what stands in for the English list that a game has as its own default. */
    private readonly serverList: string | null,
  ) {}

  /** The group's list, if a game with these options would otherwise be dealt from the usual one. */
  async listOf(group: StoredGroup | null, rules: Rules, options: object = {}): Promise<string | null> {
    const ids = [group?.wordList ?? null, this.serverList].filter((id) => id !== null);
    const namesOne = 'wordList' in options && options.wordList !== DEFAULT_LIST;
    const usual = ids.length > 0 && !namesOne && rules.wordList?.(rules.setUp(options), 1);
    for (const id of usual ? ids : []) {
      const isWanted = id === group?.wordList || usual !== DEFAULT_LIST;
      if (isWanted && !(await this.faultOf(rules, id))) return id;
    }
    return null;
  }

  async requireSuitable(id: string): Promise<void> {
    const faults = await Promise.all(
      this.games.filter((rules) => rules.wordList).map((rules) => this.faultOf(rules, id)),
    );
    if (faults[0] && !faults.includes(false)) throw faults[0];
  }

  private async faultOf(rules: Rules, wordList: string): Promise<Refusal | false> {
    const key = `${rules.kind} ${wordList}`;
    const options = { wordList, seed: 'trial' };
    const fault = this.faults.get(key) ?? (await this.tryDeal(rules, options).then(() => false as const, unlessSetup));
    this.faults.set(key, fault);
    return fault;
  }
}

function unlessSetup(error: unknown): Refusal {
  if (error instanceof Refusal && error.code === 'invalid-setup') return error;
  throw error;
}
