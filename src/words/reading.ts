import { hash } from 'node:crypto';
import { checkLanguage, DEFAULT_LANGUAGE } from '../games/letters';
import { requirePolite } from '../labels';
import { fingerprintOf } from '../secrets';
import { encodeEntries, type EncodedEntries } from '../store/list-entries';
import { MAX_LISTED, playableEntry, readWordFile, readWords, type Layout, type NewWordListEntry } from './reader';
import type { WordListPreview } from './types';

const SAMPLE_SIZE = 5;

/** `name` has been checked. */
export type Upload = { name: string; language?: string; mustBePolite?: boolean } & (
  { words: (string | NewWordListEntry)[] } | ({ file: Uint8Array } & Layout)
);

export interface ReadUpload {
  encoded: EncodedEntries;
  preview: WordListPreview;
  /** Tells a repeated upload from another. */
  fingerprint: string;
}

export async function readUpload(upload: Upload): Promise<ReadUpload> {
  const language = checkLanguage(upload.language ?? DEFAULT_LANGUAGE);
  const { entries, ...report } =
    'file' in upload
      ? await readWordFile(Buffer.from(upload.file), {
          language: upload.language === undefined ? undefined : language,
          split: upload.split,
          column: upload.column,
          clueColumn: upload.clueColumn,
        })
      : readWords(upload.words, language);
  if (upload.mustBePolite) {
    requirePolite(upload.name, "That list's name");
    for (const { line, text, clue, category } of entries) {
      for (const part of [text, clue, category]) if (part) requirePolite(part, `Line ${line}`);
    }
  }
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
