import type { Game } from '../api/types';
import { t } from '../text';
import { isStreak } from './series';

/** One line on whether the game under way counts. */
export function RankingNote({ game }: { game: Game }) {
  const note = noteOn(game);
  return note ? <p class="aside">{note}</p> : null;
}

function noteOn(game: Game): string | null {
  if (game.ranked) {
    return isStreak(game) ? t('page.note.hintStops', { isTry: game.challenge !== null }) : t('page.note.hintUnranks');
  }
  if (game.unrankedBecause === 'custom-options') return t('page.note.customOptions');
  return game.unrankedBecause === 'hint' ? t('page.note.hadHint', { isStreak: isStreak(game) }) : null;
}
