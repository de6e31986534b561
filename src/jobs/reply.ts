import { Refusal } from '../kit/refusal';

/** What a thread sends back. A thrown refusal would lose its class and its fields on the way. */
export type Reply<Result> =
  { result: Result } | { refusal: Pick<Refusal, 'code' | 'sentence' | 'detail' | 'errors' | 'extras'> };

export async function replyOf(work: () => unknown): Promise<Reply<unknown>> {
  try {
    return { result: await work() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, sentence, detail, errors, extras } = error;
    return { refusal: { code, sentence, detail, errors, extras } };
  }
}

export function resultOf<Result>(reply: Reply<Result>): Result {
  if ('result' in reply) return reply.result;
  const { code, sentence, ...facts } = reply.refusal;
  throw new Refusal(code, sentence, facts);
}
