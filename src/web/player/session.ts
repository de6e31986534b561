// Who is playing on this device. A computer may be shared, so it keeps the players who have used it.
import { type DevicePlayer, recall, remember } from '../storage';
import { t } from '../text';
import { endVisit } from './visit';

/** With a teacher's classes, about as many as the restore cookie holds. */
const MAX_PLAYERS = 80;

export function devicePlayers(): DevicePlayer[] {
  return recall('players') ?? [];
}

export function currentPlayer(): DevicePlayer | undefined {
  const id = recall('currentPlayer');
  return devicePlayers().find((player) => player.id === id);
}

/** A guest's visit stays until someone has said whether it was theirs. */
export function switchPlayer(id: string): void {
  const player = devicePlayers().find((each) => each.id === id);
  if (!player || id === currentPlayer()?.id) return;
  if (currentPlayer()) remember('setups', {});
  keepPlayer(player);
  remember('currentPlayer', id);
}

/** The next person starts as a new guest. The device still keeps its players. */
export function handOver(): void {
  endVisit();
  remember('setups', {});
  remember('currentPlayer', null);
}

/** Adds a player, or moves one to the front. */
export function keepPlayer(player: DevicePlayer): void {
  const known = devicePlayers().find(({ id }) => id === player.id);
  const others = devicePlayers().filter(({ id }) => id !== player.id);
  const crowdedOut = !known && others.length >= MAX_PLAYERS ? others.pop() : undefined;
  if (crowdedOut) remember('notice', t('page.player.crowdedOut', { name: crowdedOut.name, max: MAX_PLAYERS }));
  remember('players', [{ ...known, ...player }, ...others]);
}

export function updatePlayer(id: string, changes: Partial<DevicePlayer>): void {
  const updated = devicePlayers().map((player) => (player.id === id ? { ...player, ...changes } : player));
  remember('players', updated);
}

/** Drops the player whose token the server has refused. They may have been deleted, so the notice has no name. */
export function noteRefusedToken(token: string): void {
  const refused = devicePlayers().find((player) => player.token === token);
  if (!refused) return;
  if (refused.id === currentPlayer()?.id) remember('notice', t('page.player.signedOut', { isMember: !!refused.group }));
  dropPlayer(refused.id);
}

export function dropPlayer(id: string): void {
  if (id === currentPlayer()?.id) handOver();
  const others = devicePlayers().filter((player) => player.id !== id);
  remember('players', others);
}
