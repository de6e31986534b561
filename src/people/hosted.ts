import { phrase } from '../kit/message';
import { newPlayerRow, type PlayerRow } from '../store/players';
import { say } from '../text/say';
import { fittedName } from './names';

/** Someone who is signed in to a host app. */
export interface HostUser {
  id: string;
  name: string;
}

/** The player that a host's user would be, if they are new. */
export function hostedPlayer({ id, name }: HostUser, createdAt: Date): PlayerRow & { hostId: string } {
  return { ...newPlayerRow(fittedName(name) ?? say(phrase('name.standIn')), createdAt), hostId: id };
}
