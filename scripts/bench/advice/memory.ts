import { memory } from '../../../src/games/memory/rules';
import type { MemoryState } from '../../../src/games/memory/types';
import type { BotLevel } from '../../../src/kit/advice';
import { askBot } from '../../../src/kit/adviser-input';
import { at, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import { asDecimal, asPercent, mean, sized, type Figure } from '../figures';
import { dealt, followingHints, playedOut } from './following';

const PERFECT_MEMORY = 15.62;
/** The mean of this many games has a standard error below 0.01. */
const HINTED_GAMES = sized(10_000, 10);
const TOLERANCE = 0.03;
const BOT_GAMES = sized(1000, 4);
const LEVELS: readonly BotLevel[] = ['easy', 'medium', 'hard'];

export function meanTurnsWithHints(games: number): number {
  return mean(range(games).map((game) => followingHints(memory, dealt(memory, {}, { seed: `game ${game}` })).turns));
}

/** The end of a game with a bot in every seat. */
export function botGame(levels: readonly BotLevel[], game: number, pairs = 10): MemoryState {
  const random = new Random(`bots ${game}`);
  return playedOut(memory, dealt(memory, { pairs }, { seed: `game ${game}`, seats: levels.length }), (question) => {
    return askBot(memory, question, at(levels, question.seat), random);
  });
}

/** The two take turns to start. */
function winsOf(level: BotLevel, rival: BotLevel): Figure {
  const wins = range(BOT_GAMES).filter((game) => {
    const seat = game % 2;
    return memory.outcomes(botGame(seat === 0 ? [level, rival] : [rival, level], game))?.[seat] === 'won';
  });
  return { name: `Wins of ${level} against ${rival}`, value: asPercent(wins.length / BOT_GAMES) };
}

export function measure(): Figure[] {
  const turns = meanTurnsWithHints(HINTED_GAMES);
  return [
    {
      name: 'Mean turns with hints, on 10 pairs',
      value: asDecimal(turns),
      target: { text: `${PERFECT_MEMORY} ± ${TOLERANCE}`, met: Math.abs(turns - PERFECT_MEMORY) <= TOLERANCE },
    },
    ...LEVELS.map((level) => ({
      name: `Mean turns of the ${level} bot alone`,
      value: asDecimal(mean(range(BOT_GAMES).map((game) => botGame([level], game).turns))),
    })),
    winsOf('medium', 'easy'),
    winsOf('hard', 'medium'),
  ];
}
