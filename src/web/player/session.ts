// Who is playing on this device. A computer may be shared, so it keeps the players who have used it.
import { type DevicePlayer, recall, remember } from '../storage';
import { t } from '../text';

/** With a teacher's classes, about as many as the restore cookie holds. */
const MAX_PLAYERS = 80;
const MAX_LEFT_GAMES = 200;

/** Whoever is signed in to a host app. They have no token, and the device does not keep them. */
let hosted: DevicePlayer | undefined;

export function noteHostLogin(player: DevicePlayer | null): void {
  const [last = null, id = null] = [recall('hostLogin'), player?.id];
  hosted = player ?? undefined;
  if (id === last) return;
  // A guest who signs in is asked whether the visit was theirs.
  if (last === null) remember('currentPlayer', null);
  else handOver();
  remember('hostLogin', id);
}

export function devicePlayers(): DevicePlayer[] {
  return recall('players') ?? [];
}

export function currentPlayer(): DevicePlayer | undefined {
  const id = recall('currentPlayer');
  return devicePlayers().find((player) => player.id === id) ?? hosted;
}

/** A guest's visit stays until someone has said whether it was theirs. */
export function switchPlayer(id: string): void {
  const player = devicePlayers().find((each) => each.id === id);
  if (!player || id === currentPlayer()?.id) return;
  if (currentPlayer()) remember('setups', {});
  keepPlayer(player);
  remember('currentPlayer', id);
}

export function endVisit(): void {
  const ids = recall('visit')?.games.map(({ id }) => id) ?? [];
  remember('leftGames', [...ids, ...(recall('leftGames') ?? [])].slice(0, MAX_LEFT_GAMES));
  remember('visit', { games: [], seats: {}, bests: {} });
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
