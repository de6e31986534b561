import { pageByAge, type Page, type PageRequest } from '../common/paging';
import { digest, randomId } from '../common/secrets';
import type { ThreadPool } from '../jobs/pool';
import { compiled } from '../jobs/threads';
import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import { isMember, unknownCredential, type Caller } from '../people/caller';
import type { Created, CreationContext, Creations } from '../people/creations';
import { requireRight, type Right } from '../people/rights';
import type { Charge, WordListStore } from '../store/word-lists';
import { countClues, pageOfEntries } from './contents';
import { summaryOf, type WordLibrary } from './library';
import { isLarge, type PackedList } from './packed-list';
import { isZip } from './reader/files/formats';
import { readUpload, type ReadUpload, type Upload } from './reading';
import type { CreatedWordList, WordListDetails, WordListEntry, WordListPreview, WordListSummary } from './types';

/** Up to these, a list is read in a few milliseconds, and need not wait for a thread. */
const SMALL = { bytes: 4096, words: 300 };

/** The word lists that clients send. */
export class WordListUploads {
  constructor(
    private readonly store: WordListStore,
    private readonly library: WordLibrary,
    private readonly creations: Creations,
    private readonly threads: ThreadPool,
    private readonly now: () => Date,
  ) {}

  async preview(upload: Upload, caller: Caller): Promise<WordListPreview> {
    // Whoever could not save the list is told so now.
    this.creations.ownerFor(caller);
    return (await this.read(upload, caller)).preview;
  }

  async create(upload: Upload, context: CreationContext, charge: Charge): Promise<Created<CreatedWordList>> {
    const groupId = this.creations.ownerFor(context.caller);
    const { encoded, preview, fingerprint } = await this.read(upload, context.caller);
    const { name, language } = preview;

    return this.creations.once('word list', { fingerprint }, context, {
      make: async (ownerToken, receipt) => {
        const owner = { groupId, ownerDigest: digest(ownerToken) };
        const list = { id: randomId(), name, language, ...encoded, ...owner };
        if (!(await this.store.create(list, { createdAt: this.now(), charge, receipt }))) throw unknownCredential();
        return { id: list.id, ownerToken, ...preview };
      },
      again: (ownerToken, { madeId }) => Promise.resolve({ id: madeId, ownerToken, ...preview }),
    });
  }

  async ofGroup(groupId: string, request: PageRequest): Promise<Page<WordListSummary>> {
    const page = await pageByAge('word-lists', request, (slice) => this.store.ofGroup(groupId, slice));
    return {
      ...page,
      items: page.items.map(({ id, name, language, count }) => ({ id, name, language, count: count ?? 0 })),
    };
  }

  async details(id: string): Promise<WordListDetails> {
    const list = await this.library.require(id);
    return { ...summaryOf(list), clueCount: await this.lookInto(countClues, { list }) };
  }

  async entries(id: string, caller: Caller, request: PageRequest): Promise<Page<WordListEntry>> {
    const list = await this.find(id, caller, 'read a list');
    return this.lookInto(pageOfEntries, { list, scope: `entries ${id}`, request });
  }

  async delete(id: string, caller: Caller): Promise<void> {
    if ((await this.find(id, caller, 'delete a list')).standard) {
      throw new Refusal('forbidden', phrase('list.builtIn'), {
        detail: 'A built-in or default list cannot be deleted.',
      });
    }
    const user = await this.store.deleteUnused(id, this.now());
    if (user !== 'deleted') throw new Refusal('in-use', phrase(user === 'group' ? 'list.isDefault' : 'list.inUse'));
  }

  private read(sent: Upload, caller: Caller): Promise<ReadUpload> {
    const upload = { ...sent, mustBePolite: isMember(caller), readIn: caller.language };
    if (isSmall(upload)) return readUpload(upload);
    return this.threads.run({ queue: 'uploads', file: compiled('words/reading.js'), perform: readUpload }, upload);
  }

  private async lookInto<Task extends { list: PackedList }, Result>(perform: (task: Task) => Result, task: Task) {
    if (!isLarge(task.list)) return perform(task);
    return this.threads.run({ queue: 'words', file: compiled('words/contents.js'), perform }, task);
  }

  private async find(id: string, caller: Caller, right: Right) {
    const list = await this.library.require(id);
    requireRight(caller, right, (await this.store.ownerOf(id)) ?? { groupId: null });
    return list;
  }
}

function isSmall(upload: Upload): boolean {
  if (upload.mustBePolite) return false;
  // A small workbook can unpack to many megabytes.
  if ('file' in upload) return upload.file.length <= SMALL.bytes && !isZip(Buffer.from(upload.file));
  return upload.words.length <= SMALL.words;
}
