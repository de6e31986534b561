import { inKatakana, type Alphabet } from '../../kit/letters';
import { phrase } from '../../kit/message';
import type { Random } from '../../kit/random';
import { invalidSetup } from '../../kit/refusal';
import { BLANK, type Censor, type DraftGrid } from './censor';

const FILL_ATTEMPTS = 5;

/** Fills the blank squares with letters that help to spell nothing rude. */
export function fillBlanks(draft: DraftGrid, alphabet: Alphabet, censor: Censor, random: Random): DraftGrid {
  // Borrowing the words' own letters keeps common or accented ones from showing where the words are.
  const used = draft.filter((letter) => letter !== BLANK);
  const stock = alphabet.script === 'Hira' ? kanaLike(used, alphabet) : alphabet.letters;
  const supply = [...stock, ...used, ...used];

  for (let attempt = 0; attempt < FILL_ATTEMPTS; attempt++) {
    const filled = [...draft];
    const settle = (square: number) => (letter: string) => {
      filled[square] = letter;
      return !censor.isRudeAt(filled, square);
    };
    const isComplete = draft.every(
      (letter, square) =>
        letter !== BLANK || settle(square)(random.pick(supply)) || random.shuffled(stock).some(settle(square)),
    );
    if (isComplete) return filled;
  }
  throw invalidSetup(
    phrase('wordSearch.notMade'),
    'This grid could not be filled politely. Try another "seed" or "size".',
  );
}

/** Hiragana, katakana or both, as the words have them. を and ー come only from the words, as many lists lack them. */
function kanaLike(used: string[], { letters }: Alphabet): string[] {
  const hiragana = letters.filter((letter) => !'をー'.includes(letter));
  const has = (script: RegExp) => used.some((letter) => script.test(letter));
  const katakana = has(/\p{sc=Kana}/u) ? hiragana.map(inKatakana) : [];
  return katakana.length === 0 || has(/\p{sc=Hira}/u) ? [...hiragana, ...katakana] : katakana;
}

/** A filled grid, less one filler letter of each rude word that has any. */
export function withoutRudeFiller(filled: DraftGrid, draft: DraftGrid, censor: Censor): DraftGrid {
  const squares = new Set(censor.rudeRuns(filled).map((run) => run.find((square) => draft[square] === BLANK)));
  return filled.map((letter, square) => (squares.has(square) ? BLANK : letter));
}
