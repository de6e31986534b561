import { phrase } from '../../kit/message';
import { invalidField, invalidSetup, Refusal } from '../../kit/refusal';
import { denial, groupOf, keyHolderOf, type Caller } from '../../people/caller';
import type { PlayerStore, StoredPlayer } from '../../store/players';
import type { GameRecord, Seat } from '../record';
import { creatorOf, isInvited, isUntaken, takenBy, withFreeSeatTaken, type Sitter } from '../turns/seats';
import type { CommonOptions, PlayerRequest } from '../types';

/** By seat, the members whom a request for a new game names. Empty if it names none. */
export async function inviteesOf(store: PlayerStore, options: CommonOptions, caller: Caller) {
  const { players = [], online, match } = options;
  if (!players.some(namesMember)) return [];
  if (!online || match) {
    throw invalidSetup(phrase('online.needed'), 'An invitation needs "online": true, and no `match`.');
  }
  const group = groupOf(caller);
  if (!group) throw denial(caller, "Only a group's members and its key can invite.", phrase('invite.needsGroup'));

  const invited: (StoredPlayer | null)[] = [];
  for (const [seat, request] of players.entries()) {
    const { playerId = '', externalId } = request;
    if (namesMember(request) && Object.values(request).filter((value) => value !== undefined).length > 1) {
      throw invalidField(`/players/${seat}`, 'An invited player has one `playerId` or `externalId`, and nothing else.');
    }
    if (externalId !== undefined && !keyHolderOf(caller)) throw denial(caller, "`externalId` takes a group's key.");
    const found =
      namesMember(request) &&
      (await (externalId ? store.findByExternalId(group.id, externalId) : store.find(playerId)));
    if (found !== false && (found?.groupId !== group.id || found.ban !== null)) {
      throw new Refusal('not-found', phrase('player.notFound'), {
        detail: `Seat ${seat} names no member of your group.`,
      });
    }
    if (found && invited.some((other) => other?.id === found.id)) {
      throw invalidField(`/players/${seat}`, 'A player can have only one seat.');
    }
    invited.push(found || null);
  }
  return invited;
}

/** The creator takes the seat that names them, or else the first free one. A key that invites everyone needs none. */
export function seated(seats: Seat[], sitter: Sitter | null, invited: (StoredPlayer | null)[]): Seat[] {
  const ownId = sitter && 'player' in sitter ? sitter.player.id : null;
  const kept = seats.map((seat, index): Seat => {
    const player = invited[index];
    if (!player) return seat;
    return { ...takenBy(seat, { player }), ...(player.id !== ownId && { isReserved: true, ready: false }) };
  });
  if (!sitter || invited.some((player) => player?.id === ownId)) return kept;
  if (kept.some(isUntaken)) return withFreeSeatTaken(kept, sitter);
  if (ownId === null) return kept;
  throw invalidField('/players', 'Leave a seat for yourself, as in [{}, {"playerId": …}].');
}

/** The ids of those whom this player has invited to the game, and who have not answered. */
export function inviteesIn(game: GameRecord, senderId: string): string[] {
  if (game.status !== 'waiting' || game.seats[creatorOf(game)]?.player?.id !== senderId) return [];
  return game.seats.flatMap((seat) => (isInvited(game, seat) && seat.player?.id) || []);
}

function namesMember({ playerId, externalId }: PlayerRequest): boolean {
  return (playerId ?? externalId) !== undefined;
}
