import { digest, fingerprintOf } from '../common/secrets';
import { phrase } from '../kit/message';
import { invalidField, Refusal, RETRY_KEY_POINTER } from '../kit/refusal';
import type { Receipt } from '../store/receipts';

// A request with an Idempotency-Key leaves a receipt, in the commit of whatever it does. A repeat finds the receipt, and
// is answered from it.

const MIN_KEY_LENGTH = 16;

/** `whose` keeps one sender's keys apart from another's. `request` is all that a repeat must ask for again. */
export function receiptFor(idempotencyKey: string, whose: unknown[], request: object): Receipt {
  return { key: digest(JSON.stringify([...whose, idempotencyKey])), fingerprint: fingerprintOf(request) };
}

/** The receipt that an earlier copy of the request left; null if this is the first. Refuses a key that is reused. */
export async function earlierReceipt<Stored extends Receipt>(
  { key, fingerprint }: Receipt,
  find: (key: string) => Promise<Stored | null>,
): Promise<Stored | null> {
  const earlier = await find(key);
  if (!earlier || earlier.fingerprint === fingerprint) return earlier;
  throw new Refusal('idempotency-key-reused', phrase('request.keyReused'), {
    detail: 'This key came with another request.',
    remedy: { do: 'use-new-key' },
  });
}

/** For a request whose repeat is given a secret. Whoever guessed its Idempotency-Key would be given that too. */
export function requireUnguessable(idempotencyKey: string | null): void {
  if (idempotencyKey === null || idempotencyKey.length >= MIN_KEY_LENGTH) return;
  throw invalidField(
    RETRY_KEY_POINTER,
    `This idempotency key guards a secret, so it needs ${MIN_KEY_LENGTH} random characters or more. A UUID is a good one.`,
  );
}
