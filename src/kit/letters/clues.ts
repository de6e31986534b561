import { at } from '../arrays';
import type { WordEntry } from '../vocabulary';
import { alphabetOf } from './alphabet';
import { endsOf, spellingsOf } from './plain-spellings';
import { lettersOf, soleLetter } from './text';

const BLANK = '___';
/** Stands for a run of anything but letters. */
const GAP = ' ';
/** A letter with its accents and any invisible characters, or a gap. */
const PIECES = /\p{L}[\p{M}\p{Cf}]*|\P{L}+/gu;

/** A shorter word is often part of another by chance, as "ear" is of "hear", and a blank there would only puzzle. */
const MIN_LENGTH_AT_START = 3;
const MIN_LENGTH_ANYWHERE = 4;

/** An entry's clue, with a blank wherever it holds the entry itself, whatever the case or accents. */
export function clueOf({ text, clue }: WordEntry, language: string): string | null {
  if (!clue) return null;
  const pieces: string[] = clue.normalize('NFC').match(PIECES) ?? [];
  const keys = pieces.map((piece) => keyOf(piece, language));
  const plainClue = keys.join('');
  /** By place in `plainClue`: the piece that it comes from. */
  const sources = keys.flatMap((key, piece) => Array<number>(key.length).fill(piece));

  const parts = partsOf(text, language);
  const { length } = lettersOf(text);
  const isEdge = (place: number) => (plainClue[place] ?? GAP) === GAP;
  for (let start = 0; start < plainClue.length; start++) {
    if (length < MIN_LENGTH_ANYWHERE && !isEdge(start - 1)) continue;
    const ends = endsOf(parts, plainClue, start).filter((end) => length >= MIN_LENGTH_AT_START || isEdge(end));
    const end = Math.max(start, ...ends);
    if (end === start) continue;
    pieces.fill('', at(sources, start), at(sources, end - 1) + 1);
    pieces[at(sources, start)] = BLANK;
    start = end - 1;
  }
  return pieces.join('');
}

function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/[\p{M}\p{Cf}]/gu, '');
}

function keyOf(piece: string, language: string): string {
  const alphabet = alphabetOf(language);
  const letter = soleLetter(alphabet.lowerCase(piece.replace(/\p{Cf}/gu, '')));
  return letter === null ? GAP : withoutAccents(alphabet.base(letter) ?? letter);
}

/** The ways to write each letter of an entry. Its spaces and punctuation may be any other, or none. */
function partsOf(text: string, language: string): string[][] {
  const parts = (text.match(PIECES) ?? []).map((piece) => {
    const [letter] = lettersOf(piece);
    return letter === undefined ? [GAP, ''] : spellingsOf(letter, language).map(withoutAccents);
  });
  const isLetter = ([way]: string[]) => way !== GAP;
  return parts.slice(parts.findIndex(isLetter), parts.findLastIndex(isLetter) + 1);
}
