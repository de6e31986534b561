import { ALPHABETS } from '../../games/letters/alphabets';

export const HEADER_REASON = 'A header, not an entry.';

export type Role = 'word' | 'clue' | 'example' | 'category' | 'other' | 'language';

/** What a column's heading says of it. */
export interface Meaning {
  role: Role;
  /** False if the heading only holds a well-known name, as "Target word" does. */
  isExact: boolean;
  /** The tag of the language that it names. */
  language?: string;
}

/** With a capital these are a heading, but without one they may be a word to learn. */
const WORD = 'word,mot,palabra,palavra,parola,wort,woord,ord,słowo,kelime,λέξη,слово';
/** These are a word to learn unless they stand out. */
const ANSWER = 'answer,phrase,term,entry,puzzle,solution,frase,begriff,front';
const WORDS =
  'words,phrases,terms,entries,answers,vocabulary,vocab,spelling,spellings,spelling word,spelling words,word list,' +
  'wordlist,word or phrase,headword,keyword,keywords,mots,vocabulaire,palabras,vocabulario,palavras,parole,wörter,' +
  'lernwörter,vokabel,vokabeln,woorden,słowa,kelimeler,λέξεις,слова';

/** Where a heading holds several names, the role that comes first here is the one: "Word meaning" is no word. */
const NAMES: Record<Exclude<Role, 'language'>, string> = {
  example: 'example,examples,sentence,sentences,exemple,ejemplo,exemplo,esempio,beispiel,пример',
  clue:
    'hint,hints,clue,clues,definition,definitions,meaning,meanings,description,translation,question,indice,' +
    'définition,traduction,pista,definición,traducción,significado,dica,definição,tradução,indizio,definizione,' +
    'hinweis,tipp,bedeutung,übersetzung,betekenis,подсказка,перевод,значение',
  category:
    'category,categories,topic,theme,group,subject,catégorie,thème,categoría,categoria,tema,kategorie,thema,' +
    'categorie,kategori,kategoria,κατηγορία,категория,тема',
  other:
    'note,notes,remarks,comment,comments,level,difficulty,id,no,nr,#,number,rank,count,frequency,length,date,' +
    'part of speech,pos,word class,word type,pronunciation,syllables,synonym,synonyms,antonym,antonyms,plural',
  word: [WORD, ANSWER, WORDS].join(),
};

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) => names.split(',').map((name) => [name, role as Role] as const)),
);
const PRECEDENCE: Role[] = ['example', 'clue', 'category', 'other', 'language', 'word'];
const MAX_HEADING_LENGTH = 40;
const MAX_HEADING_WORDS = 5;

/** Besides in itself, each language is known by its name in these, and these by their tags. */
const WIDELY_TAUGHT = ['en', 'fr', 'de', 'es', 'pt', 'nl', 'pl', 'ru', 'tr'];
const CLUE_LANGUAGES = ['ar', 'fa', 'he', 'hi', 'ja', 'ko', 'th', 'ur', 'zh'];
let languagesByName: Map<string, string> | undefined;

function nameLanguages(): Map<string, string> {
  const tags = [...Object.keys(ALPHABETS), ...CLUE_LANGUAGES];
  const names = new Map(WIDELY_TAUGHT.map((tag) => [tag, tag]));
  for (const speaker of tags) {
    const displayNames = new Intl.DisplayNames(speaker, { type: 'language' });
    for (const tag of WIDELY_TAUGHT.includes(speaker) ? tags : [speaker, 'en']) {
      names.set(plainName(displayNames.of(tag) ?? tag), tag);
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
  // Two letters are too often a word of some language: "no", "de".
  const held = words.flatMap((word) => (word.length > 2 ? (meaningOfName(word, false) ?? []) : []));
  return held.sort((a, b) => PRECEDENCE.indexOf(a.role) - PRECEDENCE.indexOf(b.role))[0];
}

export function namesWords(heading: string): boolean {
  return heading.length <= MAX_HEADING_LENGTH && ROLES.get(plainName(heading)) === 'word';
}

/** Whether a name for the column of words is one that spelling lists also have among their words. */
export function isEverydayWord(heading: string): boolean {
  return ANSWER.split(',').includes(heading.toLowerCase());
}

/** Whether a name for the column of words could as well be the first word of a plain list. */
export function mayBeEntry(heading: string): boolean {
  return isEverydayWord(heading) || WORD.split(',').includes(heading);
}
