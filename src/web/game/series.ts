// The rounds that add up to one score, and what is lost by leaving them or taking a hint.
import type { Game } from '../api/types';
import { uiOf } from '../boards';
import type { Series } from '../boards/board';
import { t } from '../text';

export function seriesOf(game: Game): Series {
  return (game.timeUp ? undefined : uiOf(game.kind).series?.(game)) ?? {};
}

/** Whether its score is carried from round to round. */
export function isStreak({ kind }: Pick<Game, 'kind'>): boolean {
  return uiOf(kind).series !== undefined;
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
  if (hasScoreAtStake(game)) return sentences(t('page.cost.ends', { isStreak: isStreak(game) }), whatIsKept(game));
  if (!isOnlyTry(game)) return undefined;
  return sentences(onlyTry(game), t('page.cost.endsTry', { goesOn: seriesOf(game).nextLabel !== undefined }));
}

/** A game that is not ranked has nothing to lose. */
export function costOfHint(game: Game): string | undefined {
  if (!game.ranked) return undefined;
  if (!isStreak(game) || !game.score) return sentences(onlyTry(game), t('page.cost.hint', { isTry: isOnlyTry(game) }));
  return sentences(onlyTry(game), t('page.cost.hintInStreak', { isTry: isOnlyTry(game) }), whatIsKept(game));
}

function onlyTry(game: Game): string | null {
  return isOnlyTry(game) ? t('page.cost.onlyTry', { isDaily: game.daily !== null }) : null;
}

function whatIsKept({ score, players, challenge }: Game): string {
  return t('page.cost.kept', { score: score ?? 0, counts: Boolean(players[0]?.playerId ?? challenge) });
}

function sentences(...each: (string | null)[]): string {
  return each.filter(Boolean).join(' ');
}
