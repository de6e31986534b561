import { readFileSync, statSync } from 'node:fs';
import type { Log } from '../app/log';
import { counted } from '../kit/details';
import { DEFAULT_LIST, type WordList } from '../kit/vocabulary';
import { readWordFile } from './reader';
import { playableEntry } from './reader/entries/collect';
import { MAX_BYTES } from './reader/limits';

/** The list that whoever runs the server has chosen for hangman. */
export async function readServerList(file: string, language: string, log: Log): Promise<WordList> {
  if (statSync(file).size > MAX_BYTES) throw new Error('a word list may be at most 2 MB');

  const { entries, readAs, skipped, skippedCount } = await readWordFile(readFileSync(file), { language });
  log.info({ file, count: entries.length }, `Read ${counted(entries.length, 'word')} from ${file} (${readAs})`);
  if (skippedCount > 0) {
    // Without their text, as a repeated line is somebody's answer.
    const lines = skipped.map(({ line, reason }) => ({ line, reason }));
    log.warn({ file, skipped: lines }, `Skipped ${counted(skippedCount, 'entry', 'entries')} in ${file}`);
  }
  return { id: DEFAULT_LIST, name: "This server's own", language, standard: true, entries: entries.map(playableEntry) };
}
