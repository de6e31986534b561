import { Refusal } from '../../refusal';
import { digest, fingerprintOf } from '../../secrets';
import type { RetryKey } from '../../store/writes/games';
import type { GameRecord, Games, MoveRecord } from '../record';

/** A request to play that may be sent more than once. */
export type Retry = Pick<RetryKey, 'key' | 'fingerprint'>;

/** In an online game each seat has keys of its own. A seat keeps its token from the first move on. */
export function retryOf(key: string | null, seat: number | null, move: object): Retry | null {
  if (key === null) return null;
  return { key: digest(JSON.stringify([seat, key])), fingerprint: fingerprintOf(move) };
}

/** The moves that an earlier copy of the request played; null if this is the first. */
export async function playedBefore(games: Games, game: GameRecord, retry: Retry): Promise<MoveRecord[] | null> {
  const earlier = await games.retryKey(game.id, retry.key);
  // A key newer than the game in hand was stored a moment ago. Playing on will lose the race, and find it then.
  if (!earlier || earlier.lastVersion > game.version) return null;
  if (earlier.fingerprint !== retry.fingerprint) {
    throw new Refusal('idempotency-key-reused', 'That move got mixed up with an earlier one, so try it again.', {
      detail: 'This key came with another move.',
      remedy: { do: 'use-new-key' },
    });
  }
  return games.moves(game.id, earlier.firstVersion - 1, earlier.lastVersion - earlier.firstVersion + 1);
}
