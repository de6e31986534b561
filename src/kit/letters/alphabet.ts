import type { WritingDirection } from '../vocabulary';
import { ALPHABETS, type Writing } from './alphabets';
import { ARABIC_FORMS, plainKana, plainSyllable, unvoiced } from './forms';
import { lettersOf, SCRIPTS_WITH_SIGNS } from './graphemes';
import { alphabetName } from './languages';

const SYLLABIC_SCRIPTS = [...SCRIPTS_WITH_SIGNS, 'Cans', 'Cher', 'Ethi', 'Hang', 'Vaii', 'Yiii'];

/** How to write letters that Unicode does not take apart, in a language that lacks them. */
const SPELT_OUT: Readonly<Record<string, string>> = { æ: 'ae', œ: 'oe', ß: 'ss', þ: 'th', ð: 'd', ı: 'i' };

/** One language's letters, compared at base strength: in English é is an e, but in Spanish ñ is not an n. */
export class Alphabet {
  readonly letters: readonly string[];
  readonly script: string;
  readonly direction: WritingDirection;
  /** Whether its letters are syllables, too many for a keyboard. `letters` then has only some of them. */
  readonly isSyllabic: boolean;
  private readonly collator: Intl.Collator;
  private readonly inScript: RegExp;
  private readonly forms: Readonly<Record<string, string>>;
  /** A cache for `base`. It takes only letters of the alphabet's own script, so clients cannot make it grow large. */
  private readonly bases: Map<string, string | null>;

  constructor(
    private readonly language: string,
    { script, direction, letters }: Writing,
  ) {
    this.letters = lettersOf(letters);
    this.script = script;
    this.direction = direction;
    this.isSyllabic = SYLLABIC_SCRIPTS.includes(script);
    // Without the fallback, a language that has no order of its own would take the machine's.
    this.collator = new Intl.Collator([language, 'en'], { sensitivity: 'base' });
    this.inScript = new RegExp(`^\\p{Script=${script}}`, 'u');
    this.forms = language === 'ar' ? ARABIC_FORMS : {};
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
    if (this.script === 'Hira') return plainKana(letter);
    if (!this.inScript.test(letter)) return null;
    if (this.isSyllabic) return plainSyllable(letter);
    const base = this.forms[letter]?.charAt(0) ?? this.equalTo(letter) ?? this.spellOut(letter);
    this.bases.set(letter, base);
    return base;
  }

  /** The letters of the alphabet that typing a letter stands for: its base, but か for が. */
  keysFor(letter: string): string {
    const base = this.base(letter) ?? '';
    return this.script === 'Hira' ? unvoiced(base) : base;
  }

  /** The letters besides its base that a letter passes for: ء for أ. */
  alternativesTo(letter: string): string {
    return this.forms[letter]?.slice(1) ?? '';
  }

  /** Lower-case letters as one string to compare by. Foreign letters stand for themselves, without their marks. */
  fold(letters: readonly string[]): string {
    return letters.map((letter) => this.base(letter) ?? letter.replace(/\p{M}/gu, '')).join('');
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
  // A move asks many times, and most often by the alphabet's own name.
  const name = alphabets.has(language) ? language : (alphabetName(language) ?? language);
  let alphabet = alphabets.get(name);
  if (!alphabet) {
    const writing = ALPHABETS[name];
    if (writing === undefined) throw new RangeError(`No alphabet for ${language}`);
    alphabet = new Alphabet(name, writing);
    alphabets.set(name, alphabet);
  }
  return alphabet;
}
