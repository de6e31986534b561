// Who is playing on this device. A computer may be shared, so it keeps every player who has used it.
import { useEffect, useState } from 'preact/hooks';
import { type DevicePlayer, forget, recall, remember } from '../storage';

const listeners = new Set<() => void>();

function announce(): void {
  for (const listener of listeners) listener();
}

export function devicePlayers(): DevicePlayer[] {
  return recall('players', 'own') ?? [];
}

export function currentPlayer(): DevicePlayer | undefined {
  const id = recall('currentPlayer', 'own');
  return devicePlayers().find((player) => player.id === id);
}

/** With null nobody is playing, and the device still keeps its players. */
export function switchPlayer(id: string | null): void {
  remember('currentPlayer', 'own', id);
  dismissSignOut();
}

/** Adds a player, or updates what is known of one. */
export function keepPlayer(player: DevicePlayer): void {
  const others = devicePlayers().filter(({ id }) => id !== player.id);
  const known = devicePlayers().find(({ id }) => id === player.id);
  remember('players', 'own', [{ ...known, ...player }, ...others]);
  announce();
}

/** Drops the player whose token the server has refused, and leaves word of it. Other tokens are passed over. */
export function noteRefusedToken(token: string): void {
  const refused = devicePlayers().find((player) => player.token === token);
  if (!refused) return;
  remember('signedOut', 'own', { name: refused.name, group: refused.group });
  dropPlayer(refused.id);
}

export function dropPlayer(id: string): void {
  const others = devicePlayers().filter((player) => player.id !== id);
  remember('players', 'own', others);
  announce();
}

export function dismissSignOut(): void {
  forget('signedOut', 'own');
  announce();
}

/** Renders again when any of this changes, in this tab or another. */
export function useSession() {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const update = () => setChanges((count) => count + 1);
    listeners.add(update);
    addEventListener('storage', update);
    update();
    return () => {
      listeners.delete(update);
      removeEventListener('storage', update);
    };
  }, []);
  return { player: currentPlayer(), players: devicePlayers(), signedOut: recall('signedOut', 'own') };
}
