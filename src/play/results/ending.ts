import type { JoinedWrites } from '../../store/writes/apply';
import type { GameRecord } from '../record';
import { achievementOf, scoringOf } from './ranking';

/** All that the end of a game writes besides the game. It joins the commit of the change that ended it. */
export function writesAtEnd(game: GameRecord): JoinedWrites {
  const achievement = achievementOf(game);
  if (!achievement) return {};
  // A challenge's game enters by itself. Any other is entered by its player, and then a streak's entry grows.
  if (game.challenge) return { score: { action: 'raise', achievement, name: game.seats[0]?.name ?? undefined } };
  return scoringOf(game)?.carriesOn ? { score: { action: 'raise', achievement } } : {};
}
