import { createHash } from 'node:crypto';
import { checkLanguage, DEFAULT_LANGUAGE } from '../games/letters';
import { pageByAge, pageOf, type Page, type PageRequest } from '../paging';
import { holdsToken, managesGroup, unknownCredential, type Caller } from '../people/caller';
import type { Created, CreationContext, Creations } from '../people/creations';
import { Refusal } from '../refusal';
import { digest, randomId } from '../secrets';
import type { Charge, WordListStore } from '../store/word-lists';
import type { WordLibrary } from './library';
import { MAX_LISTED, playableEntry, readWordFile, readWords } from './reader';
import type { Layout, NewWordListEntry, WordListEntry } from './reader';
import type { CreatedWordList, WordListPreview, WordListSummary } from './types';

const SAMPLE_SIZE = 5;

/** `name` has been checked. */
export type Upload = { name: string; language?: string } & (
  { words: (string | NewWordListEntry)[] } | ({ file: Buffer } & Layout)
);

/** The word lists that clients send. */
export class WordListUploads {
  private lastReading: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: WordListStore,
    private readonly library: WordLibrary,
    private readonly creations: Creations,
    private readonly now: () => Date,
  ) {}

  async preview(upload: Upload, caller: Caller): Promise<WordListPreview> {
    // Whoever could not save the list is told so now.
    this.creations.ownerFor(caller);
    return (await this.readInTurn(upload)).preview;
  }

  async create(upload: Upload, context: CreationContext, charge: Charge): Promise<Created<CreatedWordList>> {
    const groupId = this.creations.ownerFor(context.caller);
    const { entries, preview } = await this.readInTurn(upload);
    const { name, language } = preview;

    const request =
      'file' in upload ? { ...upload, file: createHash('sha256').update(upload.file).digest('hex') } : upload;
    return this.creations.once('word list', request, context, {
      make: async (ownerToken, receipt) => {
        const owner = { groupId, ownerDigest: digest(ownerToken) };
        const list = { id: randomId(), name, language, entries: entries.map(playableEntry), ...owner };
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

  async entries(id: string, caller: Caller, request: PageRequest): Promise<Page<WordListEntry>> {
    const { entries } = await this.requireOwn(id, caller);
    const page = pageOf(`entries ${id}`, [...entries.entries()], request);
    const items = page.items.map(([index, { text, clue = null, category }]) => ({
      line: index + 1,
      text,
      clue,
      category,
    }));
    return { ...page, items };
  }

  async delete(id: string, caller: Caller): Promise<void> {
    if ((await this.requireOwn(id, caller)).standard) {
      throw new Refusal('forbidden', 'That word list comes with the games, so it cannot be deleted.', {
        detail: 'A built-in or default list cannot be deleted.',
      });
    }
    if (await this.store.deleteUnused(id, this.now())) return;
    throw new Refusal('in-use', 'An open challenge needs that word list, so close or delete the challenge first.');
  }

  /** A small workbook can unpack to many megabytes, so only one is open at a time. */
  private readInTurn(upload: Upload) {
    const reading = this.lastReading.then(() => read(upload));
    this.lastReading = reading.then(
      () => undefined,
      () => undefined,
    );
    return reading;
  }

  private async requireOwn(id: string, caller: Caller) {
    const list = await this.library.require(id);
    if (caller.role === 'admin') return list;
    const owner = await this.store.ownerOf(id);
    if (owner && (holdsToken(caller, owner.ownerDigest) || managesGroup(caller, owner.groupId))) return list;
    throw new Refusal('forbidden', 'Only the owner of that word list can do that.', {
      detail: "This takes the list's `ownerToken`, its group's key, or the server's ADMIN_TOKEN.",
    });
  }
}

async function read(upload: Upload): Promise<{ entries: WordListEntry[]; preview: WordListPreview }> {
  const language = checkLanguage(upload.language ?? DEFAULT_LANGUAGE);
  const { entries, ...report } =
    'file' in upload
      ? await readWordFile(upload.file, {
          language: upload.language === undefined ? undefined : language,
          split: upload.split,
          column: upload.column,
          clueColumn: upload.clueColumn,
        })
      : readWords(upload.words, language);
  const sample = entries.slice(0, SAMPLE_SIZE).map(({ text }) => text);
  const summary = { name: upload.name, language, count: entries.length, sample };
  return { entries, preview: { ...summary, ...report, entries: entries.slice(0, MAX_LISTED) } };
}
