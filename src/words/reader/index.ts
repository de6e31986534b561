export { playableEntry } from './entries/collect';
export { isZip } from './files/formats';
export { MAX_BYTES, MAX_ENTRIES, MAX_LISTED } from './limits';
export { readWordFile, readWords } from './read';
export type { DoubtfulEntry, Layout, NewWordListEntry, Reading, SkippedLine, Split, WordListEntry } from './types';
