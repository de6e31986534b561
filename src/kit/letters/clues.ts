import { at } from '../arrays';
import type { WordEntry } from '../vocabulary';
import { alphabetOf } from './alphabet';
import { lettersOf, soleLetter } from './graphemes';
import { endsOf, spellingsOf } from './plain-spellings';
import { normalizeText } from './text';

const BLANK = '___';
/** Stands for a run of anything but letters. */
const GAP = ' ';
/** A letter with its accents and any invisible characters, or a gap. */
const PIECES = /\p{L}(?:[\p{M}\p{Cf}\u0640]|\uff9e|\uff9f)*|\P{L}+/gu;

/** A shorter word is often part of another by chance, as "ear" is of "hear", and a blank there would only puzzle. */
const MIN_LENGTHS = { atStart: 3, anywhere: 4 };
/** Other scripts have shorter words, and join articles and particles to them, or have no spaces at all. */
const MIN_LENGTHS_IF_JOINED = { atStart: 1, anywhere: 2 };
const ACCENTED_SCRIPTS = ['Latn', 'Grek', 'Cyrl'];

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
  const { atStart, anywhere } = isAccented(language) ? MIN_LENGTHS : MIN_LENGTHS_IF_JOINED;
  const isEdge = (place: number) => (plainClue[place] ?? GAP) === GAP;
  for (let start = 0; start < plainClue.length; start++) {
    if (length < anywhere && !isEdge(start - 1)) continue;
    const ends = endsOf(parts, plainClue, start).filter((end) => length >= atStart || isEdge(end));
    const end = Math.max(start, ...ends);
    if (end === start) continue;
    pieces.fill('', at(sources, start), at(sources, end - 1) + 1);
    pieces[at(sources, start)] = BLANK;
    start = end - 1;
  }
  return pieces.join('');
}

function isAccented(language: string): boolean {
  return ACCENTED_SCRIPTS.includes(alphabetOf(language).script);
}

/** In other scripts, a mark that a base letter still has is part of the spelling. */
function withoutAccents(text: string, language: string): string {
  return isAccented(language) ? text.normalize('NFD').replace(/[\p{M}\p{Cf}]/gu, '') : text;
}

function keyOf(piece: string, language: string): string {
  const letter = soleLetter(normalizeText(piece.replace(/\p{Cf}/gu, ''), language));
  return letter === null ? GAP : withoutAccents(alphabetOf(language).fold([letter]), language);
}

/** The ways to write each letter of an entry. Its spaces and punctuation may be any other, or none. */
function partsOf(text: string, language: string): string[][] {
  const parts = (text.match(PIECES) ?? []).map((piece) => {
    const [letter] = lettersOf(piece);
    return letter === undefined ? [GAP, ''] : spellingsOf(letter, language).map((way) => withoutAccents(way, language));
  });
  const isLetter = ([way]: string[]) => way !== GAP;
  return parts.slice(parts.findIndex(isLetter), parts.findLastIndex(isLetter) + 1);
}
