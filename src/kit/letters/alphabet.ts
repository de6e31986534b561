import { ALPHABETS } from './alphabets';
import { alphabetName } from './languages';

const SCRIPTS = [/\p{Script=Latin}/u, /\p{Script=Greek}/u, /\p{Script=Cyrillic}/u];

/** How to write letters that Unicode does not take apart, in a language that lacks them. */
const SPELT_OUT: Readonly<Record<string, string>> = { æ: 'ae', œ: 'oe', ß: 'ss', þ: 'th', ð: 'd', ı: 'i' };

/** One language's letters, compared at base strength: in English é is an e, but in Spanish ñ is not an n. */
export class Alphabet {
  readonly letters: readonly string[];
  private readonly collator: Intl.Collator;
  private readonly script: RegExp | undefined;
  /** A cache for `base`. It takes only letters of the alphabet's own script, so clients cannot make it grow large. */
  private readonly bases: Map<string, string | null>;

  constructor(
    private readonly language: string,
    letters: string,
  ) {
    this.letters = Array.from(letters);
    this.collator = new Intl.Collator(language, { sensitivity: 'base' });
    this.script = SCRIPTS.find((script) => script.test(letters));
    this.bases = new Map(this.letters.map((letter) => [letter, letter]));
  }

  /** Lower case and composed. The language matters: Turkish I is ı. */
  lowerCase(text: string): string {
    return text.toLocaleLowerCase(this.language).normalize('NFC');
  }

  /** What a lower-case letter is in this alphabet: "e" for é, "oe" for œ, null for a foreign one. */
  base(letter: string): string | null {
    const known = this.bases.get(letter);
    if (known !== undefined) return known;
    if (!this.script?.test(letter)) return null;
    const base = this.equalTo(letter) ?? this.spellOut(letter);
    this.bases.set(letter, base);
    return base;
  }

  /** Lower-case letters as one string to compare by. Foreign letters stand for themselves. */
  fold(letters: readonly string[]): string {
    return letters.map((letter) => this.base(letter) ?? letter).join('');
  }

  private equalTo(letter: string): string | undefined {
    return this.letters.find((own) => this.collator.compare(own, letter) === 0);
  }

  private spellOut(letter: string): string | null {
    const parts = (letter.normalize('NFKD').match(/\p{L}/gu) ?? []).map((part) => SPELT_OUT[part] ?? part);
    const bases = Array.from(parts.join(''), (part) => this.equalTo(part));
    return bases.length > 0 && !bases.includes(undefined) ? bases.join('') : null;
  }
}

const alphabets = new Map<string, Alphabet>();

/** The alphabet for a tag that `checkLanguage` gave. */
export function alphabetOf(language: string): Alphabet {
  const name = alphabetName(language) ?? language;
  let alphabet = alphabets.get(name);
  if (!alphabet) {
    const letters = ALPHABETS[name];
    if (letters === undefined) throw new RangeError(`No alphabet for ${language}`);
    alphabet = new Alphabet(name, letters);
    alphabets.set(name, alphabet);
  }
  return alphabet;
}
