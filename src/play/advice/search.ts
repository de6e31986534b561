import type { Advice, AdviserInput, BotLevel } from '../../kit/advice';
import { askBot, askHint } from '../../kit/adviser-input';
import { Random } from '../../kit/random';
import type { Rulebook } from '../../kit/rulebook';
import type { GameTypes } from '../../kit/rules';

/** Plain data, so that it can be sent to a worker thread. */
export interface Search {
  kind: string;
  input: AdviserInput<GameTypes>;
  seed: string;
  /** Whose move is wanted; a hint is wanted without it. */
  level?: BotLevel;
}

/** A bot gives no reason. */
export function search(rulebook: Rulebook, { kind, input, seed, level }: Search): Advice<GameTypes> {
  const [rules, random] = [rulebook.rulesOf(kind), new Random(seed)];
  return level ? { move: askBot(rules, input, level, random), reason: '' } : askHint(rules, input, random);
}
