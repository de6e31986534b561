// Routes are in the hash, which a browser never sends, so game ids and join codes stay out of logs.
import type { Address } from './api/types';
import { useUpdates } from './ui/hooks';

export const routes = {
  home: '#/',
  teacher: '#/teacher',
  own: '#/me',
  daily: (kind: string) => `#/daily/${kind}`,
  play: (kind: string) => `#/play/${kind}`,
  game: ({ kind, id }: Address) => `#/play/${kind}/${id}`,
  join: ({ kind, id }: Address, code: string) => `#/join/${kind}/${id}/${code}`,
  match: (kind: string) => `#/match/${kind}`,
  /** Joins a class by its code, and then perhaps opens one of its challenges. */
  class: (code: string, challengeId = '') => `#/class/${code}/${challengeId}`.replace(/\/$/, ''),
  /** Brings a player to this device. */
  device: (code: string) => `#/device/${code}`,
  challenge: (id: string) => `#/challenge/${encodeURIComponent(id)}`,
  /** Looks for an opponent in an arena. */
  arena: (id: string) => `#/challenge/${id}/play`,
};

/** The parts of the present route. */
export function useRoute(): string[] {
  useUpdates((update) => {
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  });
  return location.hash.split('/').slice(1).filter(Boolean).map(decoded);
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
