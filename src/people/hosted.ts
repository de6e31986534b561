import { randomId } from '../common/secrets';
import { phrase } from '../kit/message';
import type { PlayerRow } from '../store/players';
import { say } from '../text/say';
import { fittedName } from './names';

/** Someone who is signed in to a host app. */
export interface HostUser {
  id: string;
  name: string;
}

/** The player that a host's user would be, if they are new. */
export function hostedPlayer({ id, name }: HostUser, createdAt: Date): PlayerRow & { hostId: string } {
  return {
    id: randomId(),
    name: fittedName(name) ?? say(phrase('name.standIn')),
    hostId: id,
    groupId: null,
    nameKey: null,
    externalId: null,
    isNameSet: false,
    ban: null,
    createdAt,
    deletedAt: null,
  };
}
