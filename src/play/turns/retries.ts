import { earlierReceipt } from '../../people/receipts';
import type { GameReceipt, Receipt } from '../../store/receipts';
import type { GameRecord, Games, MoveRecord } from '../record';

/** What is stored with the change that a request made. */
export function withVersions(
  receipt: Receipt | null,
  before: GameRecord,
  changed: GameRecord,
): GameReceipt | undefined {
  return receipt ? { ...receipt, firstVersion: before.version + 1, lastVersion: changed.version } : undefined;
}

/** The moves that an earlier copy of the request played; null if this is the first. */
export async function playedBefore(games: Games, game: GameRecord, receipt: Receipt): Promise<MoveRecord[] | null> {
  const earlier = await earlierReceipt(receipt, (key) => games.receipt(game.id, key));
  // A receipt newer than the game in hand was stored a moment ago. Playing on will lose the race, and find it then.
  if (!earlier || earlier.lastVersion > game.version) return null;
  const { firstVersion, lastVersion } = earlier;
  const moves = await games.moves(game.id, firstVersion - 1, lastVersion - firstVersion + 1);
  return moves.filter(({ version }) => version <= lastVersion);
}
