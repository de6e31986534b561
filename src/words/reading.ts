import { hash } from 'node:crypto';
import { fingerprintOf } from '../common/secrets';
import { checkLanguage, DEFAULT_LANGUAGE } from '../kit/letters';
import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import { requirePolite } from '../people/labels';
import { encodeEntries, type EncodedEntries } from '../store/list-entries';
import { readWordFile, readWords } from './reader';
import { playableEntry } from './reader/entries/collect';
import { MAX_LISTED } from './reader/limits';
import type { Layout } from './reader/pieces';
import type { NewWordListEntry, WordListEntry, WordListPreview } from './types';

const SAMPLE_SIZE = 5;
/** The filter of names takes most of a second for so many characters, and other uploads wait meanwhile. */
const MAX_FILTERED_LENGTH = 100_000;

/** `name` has been checked. A member's list `mustBePolite`. */
export type Upload = { name: string; language?: string; mustBePolite?: boolean } & (
  { words: (string | NewWordListEntry)[] } | ({ file: Uint8Array } & Layout)
);

export interface ReadUpload {
  encoded: EncodedEntries;
  preview: WordListPreview;
  /** Tells a repeated upload from another. */
  fingerprint: string;
}

/** `readIn` is the language of whoever will read the report. */
export async function readUpload({ readIn, ...upload }: Upload & { readIn?: string }): Promise<ReadUpload> {
  const language = checkLanguage(upload.language ?? DEFAULT_LANGUAGE);
  const chosen = upload.language === undefined ? undefined : language;
  const { entries, ...report } =
    'file' in upload
      ? await readWordFile(Buffer.from(upload.file), {
          language: chosen,
          readIn,
          split: upload.split,
          column: upload.column,
          clueColumn: upload.clueColumn,
        })
      : readWords(upload.words, chosen, readIn);
  if (upload.mustBePolite) requirePoliteList(upload.name, entries);
  const sample = entries.slice(0, SAMPLE_SIZE).map(({ text }) => text);
  const summary = { name: upload.name, language, count: entries.length, sample };
  return {
    encoded: encodeEntries(entries.map(playableEntry)),
    preview: { ...summary, ...report, entries: entries.slice(0, MAX_LISTED) },
    fingerprint: fingerprintOf({
      ...upload,
      mustBePolite: undefined,
      file: 'file' in upload ? hash('sha256', upload.file) : undefined,
    }),
  };
}

function requirePoliteList(name: string, entries: WordListEntry[]): void {
  requirePolite(name, phrase('rude.listName'));
  const texts = entries.flatMap(({ line, text, clue, category }) =>
    [text, clue, category].flatMap((part) => (part ? { line, part } : [])),
  );
  if (texts.reduce((sum, { part }) => sum + part.length, 0) > MAX_FILTERED_LENGTH) {
    throw new Refusal('too-large', phrase('list.tooLongForMember'), {
      detail: `A member's list may hold ${MAX_FILTERED_LENGTH} characters. The group's key can store a longer one.`,
    });
  }
  for (const { line, part } of texts) requirePolite(part, phrase('rude.line', { line }));
}
