import { useEffect } from 'preact/hooks';
import { read } from '../api/games';
import type { Game } from '../api/types';
import { watch } from '../api/watch';
import type { Act } from '../game/use-game';

/** Keeps an online game up to date for as long as it is there. Reading the game says why it cannot be watched. */
export function Watching({ game, act, onGame }: { game: Game; act: Act; onGame: (game: Game) => void }) {
  useEffect(() => watch(game, { onGame, onRefused: () => void act(read) }), []);
  return null;
}
