import { Refusal } from '../kit/refusal';

/** What a thread sends back. A thrown refusal would lose its class and its fields on the way. */
export type Outcome<Result> =
  { result: Result } | { refusal: Pick<Refusal, 'code' | 'sentence' | 'detail' | 'errors' | 'extras'> };

export async function outcomeOf(work: () => unknown): Promise<Outcome<unknown>> {
  try {
    return { result: await work() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, sentence, detail, errors, extras } = error;
    return { refusal: { code, sentence, detail, errors, extras } };
  }
}

export function resultOf<Result>(outcome: Outcome<Result>): Result {
  if ('result' in outcome) return outcome.result;
  const { code, sentence, ...facts } = outcome.refusal;
  throw new Refusal(code, sentence, facts);
}
