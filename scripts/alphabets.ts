// Writes each language's alphabet from CLDR, which is too large to be installed with the server.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { inPackage } from './tools';

const LOCALES = join(dirname(createRequire(__filename).resolve('cldr-misc-full/package.json')), 'main');
const LANGUAGE_AND_SCRIPT = /^[a-z]{2,3}(-[A-Z][a-z]{3})?$/;

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';
/** These have all of a to z, for the sake of borrowed words. Stored challenges are dealt from those letters. */
const BORROWING =
  'af az bs ca cs cy da de en eo es et eu fi fr ga gl hr hu id is it la lt ms nb nl nn no pl pt ro sk sl sr-Latn sv sw tr vi';
const LIGATURES: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss' };

/** Where CLDR's letters do not suit a game. */
const BY_HAND: Record<string, string> = {
  // A hamza on a seat, ta marbuta and alef maqsura are forms of these.
  ar: 'ءابتثجحخدذرزسشصضطظعغفقكلمنهوي',
  // Stored challenges are dealt from these four, which differ from CLDR's by a letter or two.
  be: 'абвгдежзійклмнопрстуўфхцчшыьэюя',
  eu: 'abcdefghijklmnñopqrstuvwxyz',
  lt: 'abcčdefghiyjklmnopqrsštuvwxzž',
  sl: 'abcčćdđefghijklmnopqrsštuvwxyzž',
  // CLDR has the vowel signs apart from their consonants. Any syllable is accepted, and these common ones fill a grid.
  hi: 'अआइउएककाकिकीकुकेकोखगगाघचचाछजजाटटाटीडततातितीथददादिदीधननानिनीनेपपापुफबबाभममामिमीमेययाररारिरीरोललालीलेववाविशससासीसुहहाही',
  // CLDR has kanji too.
  ja: 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんー',
  // CLDR has all 11,172 syllables, most of which no word uses. Any is accepted, and these common ones fill a grid.
  ko:
    '가간감강개거게고공과교구국그금기나남내노누다단대도동두라로리마만머모무문물미바반발방버보부불비사산상새생서선성소손수시식신' +
    '아안야양어여연오요우운원유은음의이인일자장전정조주지집차책초치코타토파포하학한해호화',
};
/** ISO 15924 has codes for mixtures of scripts, which Unicode lacks. */
const MAIN_SCRIPTS: Record<string, string> = { Jpan: 'Hira', Kore: 'Hang' };

interface LocaleData {
  characters: { exemplarCharacters: string };
  layout: { orientation: { characterOrder: string } };
}

function cldr<Part extends keyof LocaleData>(tag: string, part: Part): LocaleData[Part] {
  const file = JSON.parse(readFileSync(join(LOCALES, tag, `${part}.json`), 'utf8')) as {
    main: Record<string, LocaleData>;
  };
  const data = file.main[tag];
  if (!data) throw new Error(`CLDR has no ${part} for ${tag}.`);
  return data[part];
}

function scriptOf(tag: string): string {
  const { script = '' } = new Intl.Locale(tag).maximize();
  return MAIN_SCRIPTS[script] ?? script;
}

/** The letters that a language tells apart, in its own order. A mere variant (French é, Russian ё) is left out. */
function lettersOf(tag: string, script: string): string {
  const collator = new Intl.Collator([tag, 'en'], { sensitivity: 'base' });
  const isSame = (one: string, other = '') => collator.compare(one, other) === 0;
  const exemplars = (BORROWING.split(' ').includes(tag) ? A_TO_Z : '') + cldr(tag, 'characters').exemplarCharacters;
  const letters = exemplars.toLocaleLowerCase(tag).match(new RegExp(`(?=\\p{sc=${script}})[\\p{Ll}\\p{Lo}]`, 'gu'));
  return [...new Set(letters)]
    .sort((one, other) => collator.compare(one, other) || one.normalize('NFD').length - other.normalize('NFD').length)
    .filter((letter, index, sorted) => !isSame(letter, sorted[index - 1]) && !isSame(letter, LIGATURES[letter]))
    .join('');
}

export function writeAlphabets(): void {
  const tags = readdirSync(LOCALES).filter((tag) => LANGUAGE_AND_SCRIPT.test(tag) && tag !== 'und');
  const alphabets = tags.sort().flatMap((tag) => {
    const script = scriptOf(tag);
    const repeatsParent = tag.includes('-') && script === scriptOf(tag.replace(/-.*/, ''));
    if (repeatsParent || ['', 'Hans', 'Hant'].includes(script)) return [];
    const letters = BY_HAND[tag] ?? lettersOf(tag, script);
    const direction = cldr(tag, 'layout').orientation.characterOrder === 'right-to-left' ? 'rtl' : 'ltr';
    return letters ? [[tag, { script, direction, letters }] as const] : [];
  });
  writeFileSync(inPackage('src/generated/alphabets.json'), JSON.stringify(Object.fromEntries(alphabets)));
}
