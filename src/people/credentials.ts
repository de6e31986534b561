import { LRUCache } from 'lru-cache';
import { digest, matchesDigest } from '../common/secrets';
import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import type { DeletionStore } from '../store/deletions';
import type { GroupStore } from '../store/groups';
import type { PlayerStore, StoredPlayer } from '../store/players';
import { ANONYMOUS, holderIdOf, unknownCredential, type Caller, type Credential } from './caller';
import { hostedPlayer, type HostUser } from './hosted';

export const PLAYER_PREFIX = 'parlour_player_';
export const GROUP_PREFIX = 'parlour_group_';

/** Also the longest time for which another server still accepts a revoked credential. */
const CACHE_MS = 3000;
const CACHE_SIZE = 20_000;

type Directory = Pick<DeletionStore, 'players' | 'groups'>;

/** The one step that turns a credential into a caller. */
export class Credentials {
  /** Spares each move a look-up, and the hashing of its token. */
  private cache = newCache();
  private readonly operators: { role: 'admin' | 'monitor'; tokenDigest: string }[] = [];
  private listener?: (id: string) => void;

  constructor(
    private readonly stores: { players: PlayerStore; groups: GroupStore; deletions: Directory },
    { adminToken, metricsToken }: { adminToken: string | null; metricsToken: string | null },
    private readonly now: () => Date,
  ) {
    if (adminToken !== null) this.operators.push({ role: 'admin', tokenDigest: digest(adminToken) });
    if (metricsToken !== null) this.operators.push({ role: 'monitor', tokenDigest: digest(metricsToken) });
  }

  /** Throws `unauthorized` for a player's token or a group's key that is not known. */
  async identify(credential: Credential): Promise<Caller> {
    const { token, externalId } = credential;
    if (externalId !== null && !token?.startsWith(GROUP_PREFIX)) {
      throw new Refusal('unauthorized', phrase('caller.unknown'), {
        detail: "Only a group's key can act for a member.",
        remedy: { do: 'send-token' },
      });
    }
    if (token === null) return ANONYMOUS;
    if (!token.startsWith(PLAYER_PREFIX) && !token.startsWith(GROUP_PREFIX)) {
      return this.operatorWith(token) ?? { role: 'bearer', token };
    }

    const key = externalId === null ? token : `${token} ${externalId}`;
    return this.cached(key, async () => this.operatorWith(token) ?? lookUp(this.stores, token, credential));
  }

  private operatorWith(token: string): Caller | undefined {
    const operator = this.operators.find(({ tokenDigest }) => matchesDigest(token, tokenDigest));
    return operator && { role: operator.role };
  }

  /** Makes a host's user a player at their first request, and keeps their name up to date. */
  identifyHosted(user: HostUser): Promise<Caller> {
    return this.cached(JSON.stringify(user), async () => {
      const player = await this.stores.players.hosted(hostedPlayer(user, this.now()));
      return asPlayer(player, { token: null, externalId: null });
    });
  }

  private async cached(key: string, find: () => Promise<Caller>): Promise<Caller> {
    const { cache } = this;
    const cached = cache.get(key);
    if (cached) return cached;
    // The time counts from before the look-up, however long that takes.
    const start = performance.now();
    const caller = await find();
    cache.set(key, caller, { start });
    return caller;
  }

  /** Like `identify`, but an unknown or banned credential gives the role `revoked` and not an error. */
  identifyEvenRevoked(credential: Credential): Promise<Caller> {
    return this.identify(credential).catch((error: unknown) => {
      if (error instanceof Refusal && ['unauthorized', 'forbidden'].includes(error.code))
        return { role: 'revoked', credential, refusal: error };
      throw error;
    });
  }

  /**
   * Identifies a caller whose deletion is under way, so that they can repeat the request for it. Throws for any other
   * revoked caller.
   */
  async identifyDuringDeletion(caller: Caller): Promise<Caller> {
    if (caller.role !== 'revoked') return caller;
    const { token, externalId } = caller.credential;
    if (token === null || (externalId !== null && !token.startsWith(GROUP_PREFIX))) throw caller.refusal;
    return lookUp(this.stores.deletions, token, caller.credential);
  }

  /** The caller as they are now, for work that outlasts a request. */
  async recheck(caller: Caller): Promise<Caller> {
    if (caller.role === 'anonymous') return ANONYMOUS;
    return 'credential' in caller && caller.credential.token ? this.identifyEvenRevoked(caller.credential) : caller;
  }

  /** Those of a few hundred callers whose credentials have been revoked, on any server. It takes two queries. */
  async revokedAmong(callers: Caller[]): Promise<Caller[]> {
    const known = callers.flatMap((caller) => {
      const id = holderIdOf(caller);
      const token = 'credential' in caller ? caller.credential.token : null;
      return id === null ? [] : { caller, id, hash: token && digest(token) };
    });
    if (known.length === 0) return [];
    const { players } = this.stores;
    const stored = await players.storedCredentials(known.map(({ hash }) => hash ?? ''));
    const live = await players.live(known.map(({ id }) => id));
    const revoked = known.filter(({ id, hash }) => live.get(id)?.isBanned !== false || (hash && !stored.has(hash)));
    // Otherwise the cache would let a client whose stream is about to be ended open it again.
    if (revoked.length > 0) this.forget();
    return revoked.map(({ caller }) => caller);
  }

  /** To be called once this player or group has lost a credential, or been banned or deleted, so that this server shows it at once. */
  revoked(id: string): void {
    this.forget();
    this.listener?.(id);
  }

  onRevoked(listener: (id: string) => void): void {
    this.listener = listener;
  }

  /** To be called after a renaming, so that this server shows it at once. */
  forget(): void {
    // A look-up that is under way may have read the old row, and will put it into the old cache.
    this.cache = newCache();
  }
}

async function lookUp({ players, groups }: Directory, token: string, credential: Credential): Promise<Caller> {
  if (token.startsWith(PLAYER_PREFIX)) {
    const player = await players.findByToken(digest(token));
    if (!player) throw unknownCredential();
    return asPlayer(player, credential);
  }

  const group = await groups.find({ keyDigest: digest(token) });
  if (!group) throw unknownCredential();
  if (credential.externalId === null) return { role: 'group', group, credential };
  const player = await players.findByExternalId(group.id, credential.externalId);
  if (player) return asPlayer(player, credential);
  throw new Refusal('unauthorized', phrase('group.notJoined'), {
    detail: 'The group has no member with this `externalId`.',
    remedy: { do: 'add-member' },
  });
}

function asPlayer(player: StoredPlayer, credential: Credential): Caller {
  if (player.ban === null) return { role: 'player', player, credential };
  throw new Refusal('forbidden', phrase('player.banned'), { detail: 'This player is banned.' });
}

function newCache() {
  // `max` would allocate room for every entry at once, each time that the cache is replaced.
  return new LRUCache<string, Caller>({ maxSize: CACHE_SIZE, sizeCalculation: () => 1, ttl: CACHE_MS });
}
