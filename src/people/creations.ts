import { createHmac } from 'node:crypto';
import { digest, fingerprintOf, randomSecret } from '../common/secrets';
import { invalidField, Refusal, RETRY_KEY_POINTER } from '../kit/refusal';
import type { PendingReceipt, ReceiptStore, StoredReceipt } from '../store/receipts';
import { denial, keyHolderOf, playerOf, type Caller } from './caller';

const MIN_KEY_LENGTH = 16;

/** For a request whose repeat is given a secret. Whoever guessed its Idempotency-Key would be given that too. */
export function requireUnguessable(idempotencyKey: string | null): void {
  if (idempotencyKey === null || idempotencyKey.length >= MIN_KEY_LENGTH) return;
  throw invalidField(
    RETRY_KEY_POINTER,
    `This idempotency key guards a secret, so it needs ${MIN_KEY_LENGTH} random characters or more. A UUID is a good one.`,
  );
}

export type Creators = 'anyone' | 'admin';

export interface CreationContext {
  caller: Caller;
  idempotencyKey: string | null;
}

export interface Created<Thing> {
  made: Thing;
  /** The request had been granted before. */
  repeated: boolean;
}

interface Steps<Thing> {
  /** Stores the thing together with the receipt. `secret` is for its token. */
  make(secret: string, receipt: PendingReceipt): Promise<Thing>;
  /** Gives what an earlier copy of the request made. `secret` is the same as it was then. */
  again(secret: string, receipt: StoredReceipt): Promise<Thing>;
}

/** Who may make players, groups, lists and challenges, and how a repeated request makes only one. */
export class Creations {
  /** By receipt key. */
  private readonly underWay = new Map<string, Promise<unknown>>();

  constructor(
    private readonly receipts: ReceiptStore,
    private readonly creators: Creators,
    private readonly now: () => Date,
  ) {}

  /** For something that belongs to no group. */
  requireCreator(caller: Caller): void {
    if (this.creators === 'anyone' || caller.role === 'admin') return;
    throw denial(caller, "On this server, making this takes its ADMIN_TOKEN or, for what is a group's own, its key.");
  }

  /** The id of the group that will own what the caller makes, if any. Throws if they may not make it. */
  ownerFor(caller: Caller): string | null {
    const group = keyHolderOf(caller);
    if (!group) this.requireCreator(caller);
    return group?.id ?? null;
  }

  /** `what` names the kind of thing, and `request` is all that was asked for. */
  async once<Thing>(
    what: string,
    request: object,
    context: CreationContext,
    steps: Steps<Thing>,
  ): Promise<Created<Thing>> {
    const { caller, idempotencyKey } = context;
    requireUnguessable(idempotencyKey);
    if (idempotencyKey === null) return { made: await steps.make(randomSecret(), null), repeated: false };

    // A member must not be given what their group's key was given in their name, nor anyone what the admin was.
    const whose = [playerOf(caller)?.id, keyHolderOf(caller)?.id, caller.role === 'admin'];
    const key = digest(JSON.stringify([what, whose, idempotencyKey]));
    const fingerprint = fingerprintOf(request);
    const receipt = { key, fingerprint, salt: randomSecret(), isLasting: false, createdAt: this.now() };
    // Copies wait for the first, so that none is refused for an allowance that the first has just used up.
    const answer = () => this.makeOrRepeat(receipt, idempotencyKey, steps);
    const first = this.underWay.get(key);
    if (first) return first.then(answer, answer);
    const answering = answer().finally(() => this.underWay.delete(key));
    this.underWay.set(key, answering);
    return answering;
  }

  private async makeOrRepeat<Thing>(
    receipt: NonNullable<PendingReceipt>,
    idempotencyKey: string,
    steps: Steps<Thing>,
  ): Promise<Created<Thing>> {
    const { key } = receipt;
    // The same token can be given twice although it is stored only as a hash, because it comes from the client's key.
    const secretOf = (salt: string) =>
      createHmac('sha256', idempotencyKey).update(salt).digest().toString('base64url', 0, 16);

    let earlier = await this.receipts.find(key, receipt.createdAt);
    if (!earlier) {
      try {
        return { made: await steps.make(secretOf(receipt.salt), receipt), repeated: false };
      } catch (error) {
        // Another copy of the request may have got in first.
        earlier = await this.receipts.find(key, receipt.createdAt);
        if (!earlier) throw error;
      }
    }
    if (earlier.fingerprint !== receipt.fingerprint) {
      throw new Refusal('idempotency-key-reused', 'That got mixed up with something earlier, so try it again.', {
        detail: 'This key came with another request.',
        remedy: { do: 'use-new-key' },
      });
    }
    return { made: await steps.again(secretOf(earlier.salt), earlier), repeated: true };
  }
}
