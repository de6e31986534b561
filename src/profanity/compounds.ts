import { ALLOWED_IN_NAMES } from './innocent-names';
import { toadWords } from './libraries';
import { AFFIXES, PREFIXES, RUDE_WORDS } from './list';
import { plain } from './readings';

/** An asterisk hides any letter. Any other symbol is written `?`, and in a short word is more likely "A&S". */
const MIN_LENGTH_FOR_SYMBOL = 4;
const MAX_AFFIXES = 3;

/** Words by their first letter. One regular expression of them all would take many milliseconds to compile. */
type Lexicon = Map<string, string[]>;

const affixes = lexiconOf(AFFIXES);
const openings = lexiconOf([...AFFIXES, ...PREFIXES]);
let rude: Lexicon | undefined;

function lexiconOf(words: string[]): Lexicon {
  const lexicon: Lexicon = new Map();
  for (const word of words) {
    const alike = lexicon.get(word.charAt(0)) ?? [];
    alike.push(word);
    lexicon.set(word.charAt(0), alike);
  }
  return lexicon;
}

function loadRude(): Lexicon {
  // The library's other languages are not used: their lists hold Claire, Cláudia, Regina and many everyday words.
  const listed = toadWords('en').filter((word) => /^[a-z]+$/.test(word) && !ALLOWED_IN_NAMES.includes(word));
  const added = RUDE_WORDS.flatMap(({ anywhereInNames = [], wholeInNames = [] }) => [
    ...anywhereInNames,
    ...wholeInNames,
  ]);
  return lexiconOf([...listed, ...added.map(plain)]);
}

function liesAt(word: string, text: string, start: number): boolean {
  for (let step = 1; step < word.length; step++) {
    const written = text[start + step];
    const isMask = written === '*' || (written === '?' && word.length >= MIN_LENGTH_FOR_SYMBOL);
    // In "Ana*Star" the symbol separates two words, and does not hide the last letter of the first.
    const partsWords = step === word.length - 1 && start + word.length < text.length;
    if (written !== word[step] && (!isMask || partsWords)) return false;
  }
  return true;
}

/** Where a word of the lexicon ends, if it starts at any of these places. */
function endsAfter(starts: number[], lexicon: Lexicon, text: string): number[] {
  return starts.flatMap((start) =>
    (lexicon.get(text.charAt(start)) ?? [])
      .filter((word) => liesAt(word, text, start))
      .map((word) => start + word.length),
  );
}

function afterAffixes(starts: number[], lexicon: Lexicon, text: string): number[] {
  let ends = starts;
  for (let count = 0; count < MAX_AFFIXES; count++) ends = [...new Set([...ends, ...endsAfter(ends, lexicon, text)])];
  return ends;
}

/** Whether a word is one or two rude ones, with nothing around them but affixes. It may have masks for letters. */
export function isRudeCompound(word: string): boolean {
  rude ??= loadRude();
  const ends = endsAfter(afterAffixes([0], openings, word), rude, word);
  return (
    ends.length > 0 && afterAffixes([...ends, ...endsAfter(ends, rude, word)], affixes, word).includes(word.length)
  );
}
