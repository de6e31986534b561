export { MOST_BYTES, MOST_ENTRIES } from './limits';
export { readWordFile, readWords } from './read';
export type { Reading, SkippedLine, Split } from './types';
