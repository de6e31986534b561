import { Refusal } from '../kit/refusal';
import type { Phrase } from '../kit/message';

/** Takes a step until it says that it is done. If the server stops first, the housekeeping takes the rest up. */
export async function inSteps(step: () => Promise<boolean>, stop: AbortSignal, begun: Phrase): Promise<void> {
  while (!(await step())) {
    if (!stop.aborted) continue;
    throw new Refusal('unavailable', begun, {
      detail: 'The server is stopping. The work has begun: repeat the request to have another server finish it.',
    });
  }
}
