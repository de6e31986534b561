import type { Advice, AdviserInput, BotLevel } from '../../kit/advice';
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
  const { adviser, title } = rulebook.rulesOf(kind);
  const random = new Random(seed);
  if (!level) return adviser.hint(input, random);
  if (!adviser.bot) throw new TypeError(`${title} has no bots`);
  return { move: adviser.bot(input, level, random), reason: '' };
}
