// Tells before the deal what the server will say after it. A test holds the two together for every option on offer.
import type { About, Kind } from '../api/types';
import { ownLists } from '../api/word-lists';
import { uiOf } from '../boards';
import type { NewGame } from '../boards/board';
import { t } from '../text';

/** Why a game dealt like this would be on no leaderboard, in a kind that has one. */
export function whyUnranked({ kind, better, schemas }: About, setup: NewGame<Kind>): string | null {
  if (!better) return null;
  if ((setup.players?.length ?? 1) > 1) return t('page.unranked.multiplayer');
  const defaults: Record<string, unknown> = { ...uiOf(kind).defaults };
  const isUsual = Object.entries(setup).every(([name, value]) => {
    if (value === undefined || name === 'players' || (name === 'difficulty' && !schemas)) return true;
    return name === 'wordList' ? !ownLists().some(({ id }) => id === value) : value === (defaults[name] ?? false);
  });
  return isUsual ? null : t('page.options.justForFun');
}
