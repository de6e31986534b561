import type { Game } from '../api/types';
import { isStreak } from './series';

/** One line on whether the game under way counts. */
export function RankingNote({ game }: { game: Game }) {
  const note = noteOn(game);
  return note ? <p class="aside">{note}</p> : null;
}

function noteOn(game: Game): string | null {
  if (game.ranked) {
    return isStreak(game)
      ? 'A hint stops this streak from counting further.'
      : 'A hint keeps this game off the leaderboard.';
  }
  if (game.unrankedBecause === 'custom-options') return 'These options are not for the leaderboard.';
  if (game.unrankedBecause !== 'hint') return null;
  return isStreak(game)
    ? 'You had a hint, so the rest is just for fun.'
    : 'You had a hint, so this game is just for fun.';
}
