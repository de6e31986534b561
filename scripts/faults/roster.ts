import type { GroupWithKey, SignedInPlayer } from '../../src/people/types';
import { bearer, post, withNewKey, type Headers } from '../http';
import type { Client } from './client';
import { uniqueName } from './names';

/** A member either joins with the code and uses their own token, or is made and named by the group's key. */
export const CREDENTIAL_KINDS = ['token', 'key'] as const;

export interface Person {
  id: string;
  name: string;
  group: GroupWithKey | null;
  credential: Headers;
}

/** Makes groups and players, and remembers the players. Each request has a key, so that a retry makes no second one. */
export class Roster {
  readonly people = new Set<Person>();

  constructor(private readonly client: Client) {}

  addGroup(timeZone = zoneFarFromMidnight()): Promise<GroupWithKey> {
    return this.create('/v1/groups', { name: 'Class 4', timeZone });
  }

  async addPlayer(
    group: GroupWithKey | null = null,
    way: (typeof CREDENTIAL_KINDS)[number] = 'token',
  ): Promise<Person> {
    const name = uniqueName();
    const externalId = `chat:${name}`;
    const key = group && way === 'key' ? bearer(group.key) : undefined;
    const body = key ? { name, externalId } : { name, code: group?.joinCode };
    const { id, token } = await this.create<SignedInPlayer>('/v1/players', body, key);
    const person = { id, name, group, credential: key ? { ...key, 'parlour-player': externalId } : bearer(token) };
    this.people.add(person);
    return person;
  }

  private create<Made>(path: string, body: object, credential?: Headers): Promise<Made> {
    return this.client.sendWithRetries(post(path, body, withNewKey(credential)));
  }
}

/** So that the day does not change during a scenario. */
function zoneFarFromMidnight(): string {
  const hour = new Date().getUTCHours();
  return hour >= 6 && hour < 18 ? 'UTC' : 'Etc/GMT-12';
}
