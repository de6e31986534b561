import { dirname } from 'node:path';
import { range } from '../kit/arrays';
import { Refusal } from '../kit/refusal';
import { say } from '../text/say';
import { definitionOf } from './definition';
import { RandomGame, schemaChecksOf } from './random-game';
import { servedRulesOf } from './trial';
import { watchful } from './watchful';

/** A game that does not end has thousands. */
const MAX_MOVES_TOLD = 200;

export interface CheckOptions {
  /** How many games to play. By default 100. */
  games?: number;
  /** Plays only the game that a fault has named. */
  seed?: number;
}

export interface CheckReport {
  games: number;
  moves: number;
  /** Games that random moves could not finish. That is no fault where `legalMoves` is null. */
  unfinished: number;
}

/** Plays seeded random games. At the first fault it throws an error that gives the cause, the seed and the moves. */
export function checkGame(game: object, { games = 100, seed }: CheckOptions = {}): CheckReport {
  const definition = definitionOf(game);
  const rules = servedRulesOf(watchful(definition));
  const checks = schemaChecksOf(rules);
  // The tree search is Parlour's own, and would take minutes.
  const hasOwnBot = definition.bot !== undefined;
  function played(each: number, earlier?: RandomGame): RandomGame {
    const trial = new RandomGame({ ...rules, bot: hasOwnBot ? rules.bot : undefined }, checks, each, earlier);
    try {
      trial.play();
      return trial;
    } catch (cause) {
      throw new Error([`${reasonsOf(cause).join(': ')}.`, ...placeOf(cause), ...accountOf(trial)].join('\n'), {
        cause,
      });
    }
  }

  const trials = (seed === undefined ? range(games).map((index) => index + 1) : [seed]).map((each) => played(each));
  // Played again only now, so that a clock has moved on.
  for (const trial of trials) played(trial.seed, trial);
  return {
    games: trials.length,
    moves: trials.reduce((sum, { moves }) => sum + moves.length, 0),
    unfinished: trials.filter(({ hasEnded }) => !hasEnded).length,
  };
}

function reasonsOf(error: unknown): string[] {
  if (!(error instanceof Error)) return error === undefined ? [] : [JSON.stringify(error)];
  const reason = error instanceof Refusal ? say(error.detail) : error.message;
  return [reason.replace(/\.$/, ''), ...reasonsOf(error.cause)];
}

/** The line that threw, if it is the game's. */
function placeOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  if (error.cause) return placeOf(error.cause);
  const line = /^ +at .*/m.exec(error.stack ?? '')?.[0];
  return line && !line.includes(dirname(__dirname)) ? [line] : [];
}

function accountOf({ seed, seats, setup, moves }: RandomGame): string[] {
  const more = moves.length > MAX_MOVES_TOLD ? ` and ${moves.length - MAX_MOVES_TOLD} more` : '';
  return [
    `Seed: ${seed} (seats: ${seats}, options: ${JSON.stringify(setup)})`,
    `Moves: ${JSON.stringify(moves.slice(0, MAX_MOVES_TOLD))}${more}`,
  ];
}
