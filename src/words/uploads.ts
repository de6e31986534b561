import { createHash } from 'node:crypto';
import { checkLanguage, DEFAULT_LANGUAGE } from '../games/letters';
import { pageByAge, type Page, type PageRequest } from '../paging';
import { unknownCredential } from '../people/caller';
import type { Created, CreationContext, Creations } from '../people/creations';
import { randomId } from '../secrets';
import type { Charge, WordListStore } from '../store/word-lists';
import { readWordFile, readWords, type Split } from './reader';
import type { CreatedWordList, WordListSummary } from './types';

const SAMPLE_SIZE = 5;

/** `name` has been checked. */
export type Upload = { name: string; language?: string } & ({ words: string[] } | { file: Buffer; split?: Split });

/** The word lists that clients send. */
export class WordListUploads {
  constructor(
    private readonly store: WordListStore,
    private readonly creations: Creations,
    private readonly now: () => Date,
  ) {}

  create(upload: Upload, context: CreationContext, charge: Charge): Promise<Created<CreatedWordList>> {
    const groupId = this.creations.ownerFor(context.caller);
    const { name } = upload;
    const language = checkLanguage(upload.language ?? DEFAULT_LANGUAGE);
    const { entries, ...report } =
      'file' in upload
        ? readWordFile(upload.file, { language, split: upload.split })
        : readWords(upload.words, language);
    const sample = entries.slice(0, SAMPLE_SIZE).map(({ text }) => text);
    const answer = (id: string) => ({ id, name, language, count: entries.length, sample, ...report });

    const request =
      'file' in upload ? { ...upload, file: createHash('sha256').update(upload.file).digest('hex') } : upload;
    return this.creations.once('word list', request, context, {
      make: async (_secret, receipt) => {
        const list = { id: randomId(), name, language, entries, groupId };
        if (!(await this.store.create(list, { createdAt: this.now(), charge, receipt }))) throw unknownCredential();
        return answer(list.id);
      },
      again: (_secret, { madeId }) => Promise.resolve(answer(madeId)),
    });
  }

  async ofGroup(groupId: string, request: PageRequest): Promise<Page<WordListSummary>> {
    const page = await pageByAge('word-lists', request, (slice) => this.store.ofGroup(groupId, slice));
    return {
      ...page,
      items: page.items.map(({ id, name, language, count }) => ({ id, name, language, count: count ?? 0 })),
    };
  }
}
