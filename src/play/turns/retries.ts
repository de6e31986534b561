import { digest, fingerprintOf } from '../../common/secrets';
import { Refusal } from '../../kit/refusal';
import type { RetryKey } from '../../store/writes/games';
import type { GameRecord, Games, MoveRecord } from '../record';

/** A move or a resignation that may be sent more than once. */
export type Retry = Pick<RetryKey, 'key' | 'fingerprint'>;

/** Each sender has keys of their own. */
export function retryOf(key: string | null, sender: number | string | null, request: object): Retry | null {
  if (key === null) return null;
  return { key: digest(JSON.stringify([sender, key])), fingerprint: fingerprintOf(request) };
}

/** What is stored with the change that the request made. */
export function retryKeyOf(retry: Retry | null, before: GameRecord, changed: GameRecord): RetryKey | undefined {
  return retry ? { ...retry, firstVersion: before.version + 1, lastVersion: changed.version } : undefined;
}

/** The moves that an earlier copy of the request played; null if this is the first. */
export async function playedBefore(games: Games, game: GameRecord, retry: Retry): Promise<MoveRecord[] | null> {
  const earlier = await games.retryKey(game.id, retry.key);
  // A key newer than the game in hand was stored a moment ago. Playing on will lose the race, and find it then.
  if (!earlier || earlier.lastVersion > game.version) return null;
  if (earlier.fingerprint !== retry.fingerprint) {
    throw new Refusal('idempotency-key-reused', 'That got mixed up with something earlier, so try it again.', {
      detail: 'This key came with another request.',
      remedy: { do: 'use-new-key' },
    });
  }
  const { firstVersion, lastVersion } = earlier;
  const moves = await games.moves(game.id, firstVersion - 1, lastVersion - firstVersion + 1);
  return moves.filter(({ version }) => version <= lastVersion);
}
