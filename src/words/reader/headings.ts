import { MAIN_LANGUAGES } from '../../kit/letters/alphabets';
import { phrase } from '../../kit/message';

export const HEADER_REASON = phrase('skipped.header');

export type Role = 'word' | 'clue' | 'example' | 'category' | 'other' | 'language';

/** What a heading says its column holds. */
export interface Meaning {
  role: Role;
  /** False if the heading merely contains a known name, as "Target word" contains "word". */
  isExact: boolean;
  /** The tag of the language that it names. */
  language?: string;
}

/** Names for the column of words that may be an entry instead, if written in lower case. */
const WORD = 'word,mot,palabra,palavra,parola,wort,woord,ord,słowo,kelime,λέξη,слово,מילה,كلمة,शब्द,단어';
/** Names for that column that are also common in spelling lists, so only unusual capitals make them a heading. */
const ANSWER = 'answer,phrase,term,entry,puzzle,solution,frase,begriff,front';
/** Names for that column that are always taken for a heading. */
const WORDS =
  'words,phrases,terms,entries,answers,vocabulary,vocab,spelling,spellings,spelling word,spelling words,word list,' +
  'wordlist,word or phrase,headword,keyword,keywords,mots,vocabulaire,palabras,vocabulario,palavras,parole,wörter,' +
  'lernwörter,vokabel,vokabeln,woorden,słowa,kelimeler,λέξεις,слова,infinitive,infinitif,infinitiv,infinitivo,base form,' +
  'מילים,الكلمة,الكلمات,単語';

/** The known headings of each role, in many languages. */
const NAMES: Record<Exclude<Role, 'language'>, string> = {
  example: 'example,examples,sentence,sentences,exemple,ejemplo,exemplo,esempio,beispiel,пример',
  clue:
    'hint,hints,clue,clues,definition,definitions,meaning,meanings,description,translation,question,indice,' +
    'définition,traduction,pista,definición,traducción,significado,dica,definição,tradução,indizio,definizione,' +
    'hinweis,tipp,bedeutung,übersetzung,betekenis,подсказка,перевод,значение,פירוש,תרגום,المعنى,الترجمة,अर्थ,意味,뜻,의미',
  category:
    'category,categories,topic,theme,group,subject,catégorie,thème,categoría,categoria,tema,kategorie,thema,' +
    'categorie,kategori,kategoria,κατηγορία,категория,тема',
  other:
    'note,notes,remarks,comment,comments,level,difficulty,id,no,nr,#,number,rank,count,frequency,length,date,' +
    'part of speech,pos,word class,word type,pronunciation,syllables,synonym,synonyms,antonym,antonyms,plural,' +
    'ipa,phonetic,phonetics,transcription,transliteration,romanization,romanisation,romaji,pinyin,aussprache,prononciation,транскрипция',
  word: [WORD, ANSWER, WORDS].join(),
};

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) => names.split(',').map((name) => [name, role as Role] as const)),
);
/** Which role wins if a heading contains several known names: "Word meaning" heads clues, not words. */
const PRECEDENCE: Role[] = ['example', 'clue', 'category', 'other', 'language', 'word'];
const MAX_HEADING_LENGTH = 40;
const MAX_HEADING_WORDS = 5;

/** A heading may name a language in that language, in one of these, or, for these alone, by its tag. */
const WIDELY_TAUGHT = ['en', 'fr', 'de', 'es', 'pt', 'nl', 'pl', 'ru', 'tr'];
const JAPANESE_COLUMNS = ['kanji', 'kana', 'hiragana', 'furigana', 'reading', '読み'];
let languagesByName: Map<string, string> | undefined;

function nameLanguages(): Map<string, string> {
  // A list cannot be in Chinese, but its clues can.
  const tags = [...MAIN_LANGUAGES, 'zh'];
  const names = new Map(WIDELY_TAUGHT.map((tag) => [tag, tag]));
  for (const name of JAPANESE_COLUMNS) names.set(name, 'ja');
  for (const speaker of tags) {
    const displayNames = new Intl.DisplayNames(speaker, { type: 'language' });
    for (const tag of WIDELY_TAUGHT.includes(speaker) ? tags : [speaker, 'en']) {
      const name = plainName(displayNames.of(tag) ?? tag);
      // So short a name is more often a word, as "ewe" is.
      if (!/^[a-z]{1,3}$/.test(name)) names.set(name, tag);
    }
  }
  return names;
}

function plainName(heading: string): string {
  const bare = heading
    .toLowerCase()
    .normalize('NFC')
    .replace(/\(s\)|[":.*]/g, '');
  return bare.replace(/[\s_()/-]+/g, ' ').trim();
}

function meaningOfName(name: string, isExact: boolean): Meaning | undefined {
  const role = ROLES.get(name);
  if (role) return { role, isExact };
  const language = (languagesByName ??= nameLanguages()).get(name);
  return language === undefined ? undefined : { role: 'language', isExact, language };
}

export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > MAX_HEADING_LENGTH) return undefined;
  const name = plainName(heading);
  const words = name.split(' ');
  const exact = meaningOfName(name, true);
  if (exact || words.length > MAX_HEADING_WORDS) return exact;
  // Words of one or two letters are ignored: "no" and "de" are seldom meant as "number" and "German".
  const held = words.flatMap((word) => (word.length > 2 ? (meaningOfName(word, false) ?? []) : []));
  return held.sort((a, b) => PRECEDENCE.indexOf(a.role) - PRECEDENCE.indexOf(b.role))[0];
}

export function namesWordColumn(heading: string): boolean {
  return heading.length <= MAX_HEADING_LENGTH && ROLES.get(plainName(heading)) === 'word';
}

/** Whether a heading such as "Answer" is also common as an entry of spelling lists. */
export function isCommonEntry(heading: string): boolean {
  return ANSWER.split(',').includes(heading.toLowerCase());
}

/** Whether a name for the column of words could as well be the first word of a plain list. */
export function mayBeEntry(heading: string): boolean {
  return isCommonEntry(heading) || WORD.split(',').includes(heading);
}
