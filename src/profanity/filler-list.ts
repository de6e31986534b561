import { words } from './list';

/**
 * Model-written. What a grid must not spell by chance, besides the words of `RUDE_WORDS` and the libraries: mild slurs,
 * words for who someone is, which read as a taunt among random letters, and what the libraries lack. They stay
 * allowed in names, in the dictionary and in word lists. Like `RUDE_WORDS`, fixed once a language is released.
 */
export const NOT_BY_CHANCE: Readonly<Record<string, string[]>> = {
  en: words(`
    abo arab chav cripple dumb fatso fatty gay gays gimp gippo gypsy hag hitler hoe homos idiot jew jews kraut kys lesbian
    lesbo lez lezzer moron muslim nonce perv queer sissy slag spick tard thot trans ugly`),
  cs: words('buzerant cikán kretén kurvy negr péro šukat teplouš žid'),
  da: words('bøsse kusse kneppe neger perker pikke røvhul spasser svans jøde'),
  de: words('jude schwul'),
  es: words('judío'),
  fi: words('homo huora neekeri'),
  fr: words('juif'),
  hu: words('baszd buzi cigány köcsög ribanc zsidó'),
  nl: words('flikker hoeren jood kak kanker kutje mongool neger neuk neuken pis seks tering tiet tieten tyfus'),
  no: words('hore homse jøde neger pule rumpe ræv soper'),
  pl: words('chuja chuje cwel cipka cycki dupy dziwka jebac jebał kurw pedał pizdy seks suki żyd'),
  sv: words('bajs bög fittan hora horor jude jävla knull knulla kuken mongo slyna snopp'),
  tr: words('amk amına bok gavat ibne kahpe meme oruspu orospu piç puşt seks sikik sikiş siktir sürtük yarrak'),
};
