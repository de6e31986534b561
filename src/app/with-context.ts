import { Refusal } from '../kit/refusal';
import { say } from '../text/say';

/** For a step of start-up: its error says what could not be done. */
export async function withContext<Result>(what: string, step: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    // A connection refused on several addresses has a code but no message.
    const { message, code } = error as NodeJS.ErrnoException;
    const reason = error instanceof Refusal ? say(error.detail) : message || String(code);
    throw new Error(`${what}: ${reason}`, { cause: error });
  }
}
