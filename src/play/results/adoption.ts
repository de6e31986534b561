import { at } from '../../kit/arrays';
import { phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import { ANONYMOUS } from '../../people/caller';
import type { StoredPlayer } from '../../store/players';
import type { JoinedWrites } from '../../store/writes/joined';
import { revise, type GameRecord } from '../record';
import { creatorOf, isSharedScreen, playsEverySeat, seatOf, takenBy } from '../turns/seats';
import { claimable, type ClaimStores } from './claims';
import { statsOf } from './ending';
import { endingEvents } from './events';
import { achievementOf } from './ranking';

/**
 * What it changes to give a player the seat that they held as a guest: the game then counts as if it had been theirs
 * from the deal. Null if it is theirs already.
 */
export async function adopt(
  stores: ClaimStores,
  game: GameRecord,
  { player, token }: { player: StoredPlayer; token: string | undefined },
  now: Date,
): Promise<{ changed: GameRecord; joined: JoinedWrites } | null> {
  if (game.seats.some((seat) => seat.player?.id === player.id)) return null;
  const index = guestSeatOf(game, token);
  const result = await stores.results.find(game.entryId);
  if (game.challenge || (result && result.playerId !== player.id)) {
    throw new Refusal('already-claimed', phrase('score.claimed'), {
      detail: "A challenge's game stays with the name that began it, and so does a score that has been entered.",
    });
  }

  const guest = at(game.seats, index);
  // Of several people at one screen, it is not known which is the player.
  const name = isSharedScreen(game) ? guest.name : player.name;
  const seat = { ...takenBy(guest, { player }), name, tokenDigest: null };
  const changed = revise(game, now, { seats: game.seats.with(index, seat) });

  const joined: JoinedWrites = {};
  if (game.status === 'over') {
    joined.stats = statsOf(changed).filter(({ playerId }) => playerId === player.id);
    joined.events = endingEvents(changed, [seat]);
  }
  if (!result && achievementOf(game)) {
    joined.result = { action: 'claim', achievement: await claimable(stores.games, game), playerId: player.id };
  }
  return { changed, joined };
}

function guestSeatOf(game: GameRecord, token: string | undefined): number {
  if (playsEverySeat(game, ANONYMOUS)) return creatorOf(game);
  const seat = token === undefined ? null : seatOf(game, { role: 'bearer', token });
  if (seat !== null) return seat;
  throw new Refusal('forbidden', phrase('seats.notYours'), {
    detail: game.online ? "Send the seat's `online.token` as `token`." : "This is another player's game.",
  });
}
