import { follow } from './follow';
import { tokenFor } from './games';
import { SHORT_CLOCK_SECONDS } from './limits';
import type { Game } from './types';

/** Calls back with the game, now and after each change. Returns a function that stops watching. */
export function watch(first: Game, { onGame, onRefused }: { onGame: (game: Game) => void; onRefused?: () => void }) {
  let { online } = first;
  return follow<Game>({
    links: first.links,
    token: () => tokenFor(first),
    isUrgent: () => Boolean(online?.deadline) && (online?.secondsPerMove ?? Infinity) <= SHORT_CLOCK_SECONDS,
    onItem(game) {
      online = game.online;
      onGame(game);
    },
    onRefused,
  });
}
