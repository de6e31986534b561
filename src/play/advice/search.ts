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
}

export interface BotSearch extends Search {
  level: BotLevel;
}

export function findHint(rulebook: Rulebook, { kind, input, seed }: Search): Advice<GameTypes> {
  return askHint(rulebook.rulesOf(kind), input, new Random(seed));
}

export function findBotMove(rulebook: Rulebook, { kind, input, seed, level }: BotSearch): GameTypes['move'] {
  return askBot(rulebook.rulesOf(kind), input, level, new Random(seed));
}
