// A try at a challenge, and the rounds that it is made of.
import type { Game } from '../api/types';
import { uiOf } from '../boards';
import type { Series } from '../boards/board';

export function seriesOf(game: Game): Series {
  return uiOf(game.kind).series?.(game) ?? {};
}

/** It is so between two rounds that add up to one score, too. */
export function isUnderWay(game: Game): boolean {
  return game.status !== 'over' || seriesOf(game).nextLabel !== undefined;
}

/** Whether this is someone's one try at a challenge, and not yet finished. */
export function isOnlyTry(game: Game): boolean {
  return game.challenge !== null && (game.ranked || game.unrankedBecause === 'hint') && isUnderWay(game);
}

/** What leaving this round unfinished does to an only try. */
export function costOfLeaving(game: Game): string | undefined {
  if (!isOnlyTry(game)) return undefined;
  const cost = seriesOf(game).nextLabel === undefined ? 'It will end here' : 'This round will count as missed';
  return `This is your only try at the challenge. ${cost}.`;
}
