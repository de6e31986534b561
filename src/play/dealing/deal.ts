import { Random } from '../../kit/random';
import type { DealContext, GameTypes, Rules } from '../../kit/rules';
import type { Dictionary } from '../../kit/vocabulary';
import { unpack, type PackedList } from '../../words/packed-list';

/** Plain data, so that it can be sent to a worker thread. */
export interface Deal extends Pick<DealContext<GameTypes['state']>, 'round' | 'seats' | 'first' | 'previous'> {
  setup: GameTypes['setup'];
  seed: string;
}

export function deal(rules: Rules, { setup, seed, ...context }: Deal, list: PackedList | null, dictionary: Dictionary) {
  const random = new Random(`deal ${context.round} ${seed}`);
  return rules.deal(setup, { ...context, random, list: list && unpack(list), dictionary });
}
