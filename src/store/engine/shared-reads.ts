import { Batcher } from './batcher';

const MAX_AT_ONCE = 512;

interface Read {
  key: string;
  load: () => Promise<unknown>;
}

/** Those who ask the same at the same time share an answer. Its query begins after they ask, so it is never stale. */
export class SharedReads {
  private readonly batcher = new Batcher((reads: Read[]) => loadOnce(reads), MAX_AT_ONCE);

  /** `question` must be all that the answer depends on. The answer must not be changed. */
  read<Answer>(question: unknown, load: () => Promise<Answer>): Promise<Answer> {
    return this.batcher.add({ key: JSON.stringify(question), load }) as Promise<Answer>;
  }
}

function loadOnce(reads: Read[]): Promise<unknown[]> {
  const loads = new Map<string, Promise<unknown>>();
  for (const { key, load } of reads) if (!loads.has(key)) loads.set(key, load());
  return Promise.all(reads.map(async ({ key }) => loads.get(key)));
}
