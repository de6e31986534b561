// Without a player, only this device knows which game is whose try at a challenge.
import type { Game } from '../api/types';
import { nameKey } from '../player/name-key';
import { type NamedTry, recall, remember } from '../storage';

const MAX_TRIES = 200;

/** The latest first. */
export function triesAt(challenge: string): NamedTry[] {
  return (recall('tries') ?? []).filter((each) => each.challenge === challenge);
}

export function noteTry({ id, challenge, players: [entrant], unrankedBecause }: Game): void {
  if (challenge === null || !entrant?.name || entrant.playerId || unrankedBecause === 'repeat-attempt') return;
  const name = nameKey(entrant.name);
  const others = (recall('tries') ?? []).filter((each) => each.challenge !== challenge || each.name !== name);
  remember('tries', [{ challenge, id, name }, ...others].slice(0, MAX_TRIES));
}
