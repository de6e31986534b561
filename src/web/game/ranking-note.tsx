import type { Game } from '../api/types';
import { isStreak } from './series';

/** One line on whether the game under way counts. */
export function RankingNote({ game }: { game: Game }) {
  const note = noteOn(game);
  return note ? <p class="aside">{note}</p> : null;
}

function noteOn(game: Game): string | null {
  if (game.ranked) {
    if (!isStreak(game)) return 'A hint keeps this game off the leaderboard.';
    return `A hint stops this ${game.challenge ? 'try' : 'streak'} from counting further.`;
  }
  if (game.unrankedBecause === 'custom-options') return 'These options are not for the leaderboard.';
  if (game.unrankedBecause !== 'hint') return null;
  return isStreak(game)
    ? 'You had a hint, so the rest is just for fun.'
    : 'You had a hint, so this game is just for fun.';
}
