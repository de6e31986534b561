import { lookalikeKey } from '../common/name-keys';
import { phrase } from '../kit/message';
import { invalidField, Refusal } from '../kit/refusal';
import { isObscene } from '../profanity/names';

const MAX_LENGTH = 24;
/** Room for the longest emoji and Indic conjuncts, but not for an endless chain of joined characters. */
const MAX_CODE_UNITS_PER_CHARACTER = 24;

/** U+2800, the empty Braille cell, is a symbol that shows nothing. */
const VISIBLE = /[^\p{Z}\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
const CONTROL = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}]/u;
/** The two joiners, the Mongolian vowel separator, and the tags that spell a flag such as Scotland's. */
const NEEDED_FORMATTING = /\p{Join_Control}|\u180e|\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}/gu;
const UNWANTED = new RegExp(`(${NEEDED_FORMATTING.source})|${CONTROL.source}`, 'gu');
/** Burmese puts five of its own marks on a letter; no script stacks more than three general-purpose accents. */
const HEAP_OF_MARKS = /\p{M}{7}|(?:(?=\p{M})\p{Script=Inherited}){4}/u;

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Stops one past the limit, so that a huge name costs little. */
function leadingCharacters(name: string): string[] {
  const characters: string[] = [];
  for (const { segment } of segmenter.segment(name)) {
    if (characters.push(segment) > MAX_LENGTH) break;
  }
  return characters;
}

/** Returns the name as it is stored and shown, or throws a Refusal that does not repeat it. */
export function checkName(text: string, pointer = '/name'): string {
  const name = text.trim().replace(/\p{Zs}+/gu, ' ');
  const characters = leadingCharacters(name);
  if (!VISIBLE.test(name) || characters.length > MAX_LENGTH) {
    throw invalidField(
      pointer,
      `A name must have 1 to ${MAX_LENGTH} characters, and cannot be blank.`,
      phrase('name.length', { most: MAX_LENGTH }),
    );
  }
  if (CONTROL.test(name.replace(NEEDED_FORMATTING, ''))) {
    throw new Refusal('name-not-allowed', phrase('name.control'), {
      detail: 'A name cannot hold control characters. Type it as one line of plain text.',
    });
  }
  if (HEAP_OF_MARKS.test(name) || characters.some((character) => character.length > MAX_CODE_UNITS_PER_CHARACTER)) {
    throw new Refusal('name-not-allowed', phrase('name.tooManyMarks'), {
      detail: 'That name piles too much on one character. Use fewer accents or joiners.',
    });
  }
  if (isObscene(name)) {
    throw new Refusal('name-not-allowed', phrase('name.rude'), {
      detail: 'That name looks rude, and children read the high scores. Choose another.',
    });
  }
  return name.normalize('NFC');
}

/** For a name that nobody can be asked to change: on one line, and cut to length. Null if it is blank or rude. */
export function fittedName(text: string): string | null {
  const plain = text.replace(/\s+/g, ' ').replace(UNWANTED, (found, needed?: string) => (needed ? found : ''));
  const characters = leadingCharacters(plain.trim());
  try {
    return checkName(characters.length > MAX_LENGTH ? `${characters.slice(0, MAX_LENGTH - 1).join('')}…` : plain);
  } catch {
    return null;
  }
}

/**
 * Loads the word lists and compiles the patterns at start-up. Otherwise the first name to be checked would delay
 * others' moves.
 */
export function prepareNameChecks(): void {
  // A pattern is compiled anew for text beyond Latin-1, and again on its second use.
  for (const name of ['Otter', 'Heron', 'Otter 🦦', 'Heron 🪶']) lookalikeKey(checkName(name));
}

export function missingName(): Refusal {
  return invalidField('/name', '`name` is missing. It must be text.', phrase('name.missing'));
}
