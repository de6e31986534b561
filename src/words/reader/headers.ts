export type ColumnRole = 'word' | 'category' | 'other';

const NAMES: Record<ColumnRole, string> = {
  word:
    'word,words,phrase,phrases,term,terms,entry,entries,answer,answers,puzzle,solution,vocabulary,vocab,spelling,' +
    'spellings,spelling word,spelling words,word list,wordlist,word or phrase,mot,mots,palabra,palabras,frase,' +
    'palavra,palavras,parola,parole,wort,wörter,begriff,woord,woorden,ord,słowo,słowa,kelime,λέξη,λέξεις,слово,слова',
  category:
    'category,categories,topic,theme,group,subject,catégorie,thème,categoría,categoria,tema,kategorie,thema,' +
    'categorie,kategori,kategoria,κατηγορία,категория,тема',
  other:
    'hint,hints,clue,clues,definition,definitions,meaning,description,translation,example,sentence,question,note,' +
    'notes,remarks,comment,comments,level,difficulty,id,no,#,count,frequency,length,indice,définition,pista,definición,dica,hinweis,' +
    'подсказка',
};

const ROLES = new Map(
  (['word', 'category', 'other'] as const).flatMap((role) =>
    NAMES[role].split(',').map((name) => [name, role] as const),
  ),
);

/** What a column holds, if its heading is a well-known one. */
export function roleOf(heading: string): ColumnRole | undefined {
  if (heading.length > 40) return undefined;
  const name = heading
    .toLowerCase()
    .normalize('NFC')
    .replace(/\(s\)|[":.*]/g, '');
  return ROLES.get(name.replace(/[\s_]+/g, ' ').trim());
}
