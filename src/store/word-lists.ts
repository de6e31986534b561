import type { WordList } from '../games/vocabulary';
import type { Client } from './engine/database';
import { unavailable } from './engine/failures';
import type { WriteQueue } from './engine/write-queue';

type StoredList = Omit<WordList, 'standard'>;
type StoredEntry = [text: string, category?: string];

export class WordListStore {
  constructor(
    private readonly reader: Client,
    private readonly queue: WriteQueue,
  ) {}

  async create({ id, name, language, entries }: StoredList): Promise<void> {
    const stored = entries.map(({ text, category }): StoredEntry => (category === null ? [text] : [text, category]));
    const data = { id, name, language, entries: JSON.stringify(stored), createdAt: new Date() };
    await this.queue.commit({ extraWrites: (writer) => writer.wordList.createMany({ data }) });
  }

  async has(id: string): Promise<boolean> {
    return (await this.reader.wordList.count({ where: { id } }).catch(unavailable)) > 0;
  }

  async find(id: string): Promise<StoredList | null> {
    const row = await this.reader.wordList.findUnique({ where: { id } }).catch(unavailable);
    if (!row) return null;
    const entries = (JSON.parse(row.entries) as StoredEntry[]).map(([text, category = null]) => ({ text, category }));
    return { id, name: row.name, language: row.language, entries };
  }
}
