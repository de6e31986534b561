import { at } from '../../kit/arrays';
import { Random } from '../../kit/random';
import type { StatStore } from '../../store/stats';

/**
 * Which of two matched players begins: the one who has gone first less often, relative to the games that they have
 * played. A tie is settled at random, with a seed that changes only when one of them finishes a game, so calling a
 * match off gives no second chance.
 */
export async function firstOfMatch(store: StatStore, kind: string, playerIds: string[]): Promise<number> {
  const ids = playerIds.toSorted();
  const stats = await Promise.all(ids.map((id) => store.find(id, kind)));
  const [one = 0, other = 0] = stats.map((stat) => stat?.firstMoves ?? 0);
  const played = stats.map((stat) => stat && stat.won + stat.lost + stat.drawn);
  const lot = new Random(JSON.stringify([kind, ids, played])).below(2);
  return playerIds.indexOf(at(ids, one === other ? lot : Number(other < one)));
}
