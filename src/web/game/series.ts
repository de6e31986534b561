// The rounds that add up to one score, and what is lost by leaving them or taking a hint.
import { challengeNoun } from '../api/challenges';
import type { Game } from '../api/types';
import { uiOf } from '../boards';
import type { Series } from '../boards/board';

export function seriesOf(game: Game): Series {
  return uiOf(game.kind).series?.(game) ?? {};
}

/** Whether its score is carried from round to round. */
export function isStreak(game: Game): boolean {
  return uiOf(game.kind).series !== undefined;
}

/** It is so between two rounds that add up to one score, too. */
export function isUnderWay(game: Game): boolean {
  return game.status !== 'over' || seriesOf(game).nextLabel !== undefined;
}

/** Whether this is someone's one try at a challenge, and not yet finished. */
export function isOnlyTry(game: Game): boolean {
  return game.challenge !== null && (game.ranked || game.unrankedBecause === 'hint') && isUnderWay(game);
}

/** Whether a game of no challenge has a score that would be ranked if it ended now. */
export function hasScoreAtStake(game: Game): boolean {
  return (
    game.ranked && game.challenge === null && Boolean(game.score) && !uiOf(game.kind).fewerIsBetter && isUnderWay(game)
  );
}

/** What ending this round early does to an only try, or to a score. */
export function costOfLeaving(game: Game): string | undefined {
  if (hasScoreAtStake(game)) {
    return `This ends your ${isStreak(game) ? 'streak' : 'game'}. ${whatIsKept(game)}`;
  }
  if (!isOnlyTry(game)) return undefined;
  const cost = seriesOf(game).nextLabel === undefined ? 'It will end here' : 'This round will count as missed';
  return `This is your only try at the ${challengeNoun(game)}. ${cost}.`;
}

/** What a hint costs, where that is more than a game that can simply be played again. */
export function costOfHint(game: Game): string | undefined {
  if (!game.ranked) return undefined;
  const onlyTry = isOnlyTry(game) ? `This is your only try at the ${challengeNoun(game)}. ` : '';
  if (isStreak(game) && game.score) {
    return `${onlyTry}After a hint, no more words of this ${onlyTry ? 'try' : 'streak'} count for the leaderboard. ${whatIsKept(game)}`;
  }
  return onlyTry ? `${onlyTry}With a hint, it stays off the leaderboard.` : undefined;
}

function whatIsKept({ score, players, challenge }: Game): string {
  const fate = (players[0]?.playerId ?? challenge) ? 'still counts' : 'is kept, and you can save it on the home page';
  return `Your score of ${String(score)} ${fate}.`;
}
