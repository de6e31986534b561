import { phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';

const MAX_FIELDS = 1000;

/** Finding fault with each of many more would hold up other requests. */
export function checkFieldCount(count: number): void {
  if (count <= MAX_FIELDS) return;
  throw new Refusal('too-large', phrase('request.tooLarge'), { detail: 'The body may have at most 1,000 fields.' });
}
