import { useState } from 'preact/hooks';
import { ownStats, recentGames } from '../api/players';
import type { Game } from '../api/types';
import { currentPlayer } from '../player/session';
import { currentVisit } from '../player/visit';
import { useLoaded } from '../ui/hooks';
import { bestKey, betterOf } from './best';
import { isWatching } from './seats';

/**
 * The best score that whoever is playing had with these options before this round. The game's own `bestScore` covers
 * only its series, and Options begins another. Undefined while it loads.
 */
export function useEarlierBest(first: Game): number | null | undefined {
  const isOwn = first.players.length === 1 && first.challenge === null && !isWatching(first);
  const isPlayers = isOwn && Boolean(first.players[0]?.playerId);
  const [kept] = useState(() => (isPlayers ? currentPlayer() : currentVisit())?.bests?.[bestKey(first)]);
  const { value: stored } = useLoaded(async () => (isPlayers ? storedBest(first) : null), []);
  if (isPlayers && stored === undefined) return undefined;
  return betterOf(first.kind, [first.bestScore, stored, isOwn ? kept : null]);
}

/** The better of the player's score on the board and their best recent one, which need not have been ranked. */
async function storedBest(game: Game): Promise<number | null> {
  const { kind, id } = game;
  const [recent, stats] = await Promise.all([recentGames(kind), ownStats()]);
  const alike = recent.filter((each) => bestKey(each) === bestKey(game) && each.challenge === null);
  const board = game.unrankedBecause === 'custom-options' ? null : alike[0]?.board;
  return betterOf(kind, [
    ...alike.map((each) => (each.status === 'over' && each.id !== id ? each.score : null)),
    stats.flatMap(({ boards }) => boards).find((each) => each.board === board)?.best,
  ]);
}
