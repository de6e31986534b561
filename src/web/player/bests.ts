// The server's `bestScore` is that of one series of rounds, and Options begins another. So the device keeps bests too.
import type { Game } from '../api/types';
import { uiOf } from '../boards';
import { recall, remember } from '../storage';
import { currentPlayer } from './session';

/** Gives the game the best score that its player has had here with the same options. */
export function withDeviceBest(game: Game): Game {
  const { kind, options, players, score, bestScore, challenge } = game;
  const playerId = players[0]?.playerId ?? null;
  if (score === null || challenge !== null || (playerId !== null && playerId !== currentPlayer()?.id)) return game;

  const key = JSON.stringify([playerId, kind, options]);
  const scores = [recall('best', key), bestScore].filter((each) => typeof each === 'number');
  if (scores.length === 0) return game;
  const best = uiOf(kind).fewerIsBetter ? Math.min(...scores) : Math.max(...scores);
  remember('best', key, best);
  return { ...game, bestScore: best };
}
