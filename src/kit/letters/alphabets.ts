import fromCldr from '../../generated/alphabets.json';
import type { WritingDirection } from '../vocabulary';

export interface Writing {
  /** An ISO 15924 code, such as `Latn`. */
  script: string;
  direction: WritingDirection;
  /** Those that the language tells apart, in its own order. Of a script of syllables, only some. */
  letters: string;
}

/** By language. `scripts/alphabets.ts` makes them. */
export const ALPHABETS = fromCldr as Readonly<Record<string, Writing>>;

/** The languages with a tag of two letters, which are the more widely used. */
export const MAIN_LANGUAGES = Object.keys(ALPHABETS).filter((tag) => /^..(?:-Latn)?$/.test(tag));
