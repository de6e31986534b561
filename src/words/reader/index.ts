export { MAX_BYTES, MAX_ENTRIES } from './limits';
export { readWordFile, readWords } from './read';
export type { Reading, SkippedLine, Split } from './types';
