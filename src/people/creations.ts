import { createHmac } from 'node:crypto';
import { randomSecret } from '../common/secrets';
import type { PendingReceipt, ReceiptStore, StoredReceipt } from '../store/receipts';
import { denial, keyHolderOf, playerOf, type Caller } from './caller';
import { earlierReceipt, receiptFor, requireUnguessable } from './receipts';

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
    const { key, fingerprint } = receiptFor(idempotencyKey, [what, whose], request);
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
    const findEarlier = () => earlierReceipt(receipt, (key) => this.receipts.find(key, receipt.createdAt));
    // The same token can be given twice although it is stored only as a hash, because it comes from the client's key.
    const secretOf = (salt: string) =>
      createHmac('sha256', idempotencyKey).update(salt).digest().toString('base64url', 0, 16);

    let earlier = await findEarlier();
    if (!earlier) {
      try {
        return { made: await steps.make(secretOf(receipt.salt), receipt), repeated: false };
      } catch (error) {
        // Another copy of the request may have got in first.
        earlier = await findEarlier();
        if (!earlier) throw error;
      }
    }
    return { made: await steps.again(secretOf(earlier.salt), earlier), repeated: true };
  }
}
