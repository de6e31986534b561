import type { Game } from '../api/types';

/** One line on whether the game under way counts. */
export function RankingNote({ game }: { game: Game }) {
  if (game.ranked) return <p class="aside">A hint keeps this game off the leaderboard.</p>;
  if (game.unrankedBecause === 'hint') return <p class="aside">You had a hint, so this game is just for fun.</p>;
  if (game.unrankedBecause === 'custom-options') return <p class="aside">Your own options: just for fun.</p>;
  return null;
}
