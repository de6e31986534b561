import type { Advice, BotLevel, AdviserInput } from '../games/advice';
import { rulesOf } from '../games/catalogue';
import { Random } from '../games/random';
import type { GameTypes } from '../games/rules';

/** Plain data, so that it can be sent to a worker thread. */
export interface Search {
  kind: string;
  question: AdviserInput<GameTypes>;
  seed: string;
  /** Whose move is wanted; a hint is wanted without it. */
  level?: BotLevel;
}

/** Also the worker threads' entry point. A bot gives no reason. */
export function search({ kind, question, seed, level }: Search): Advice<GameTypes> {
  const { adviser, title } = rulesOf(kind);
  const random = new Random(seed);
  if (!level) return adviser.hint(question, random);
  if (!adviser.bot) throw new TypeError(`${title} has no bots`);
  return { move: adviser.bot(question, level, random), reason: '' };
}
