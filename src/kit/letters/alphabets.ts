const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const DANO_NORWEGIAN = `${LATIN}æøå`;
const SWEDISH = `${LATIN}åäö`;
const SPANISH = 'abcdefghijklmnñopqrstuvwxyz';
const GAJ = 'abcčćdđefghijklmnopqrsštuvwxyzž';

/**
 * The letters that each language tells apart, in its own order. A mere variant (French é, Russian ё) is left out, as
 * its base letter stands for it. Every Latin alphabet has all of a to z, for the sake of borrowed words.
 */
export const ALPHABETS: Readonly<Record<string, string>> = {
  af: LATIN,
  az: 'abcçdeəfgğhxıijkqlmnoöprsştuüvyzw',
  be: 'абвгдежзійклмнопрстуўфхцчшыьэюя',
  bg: 'абвгдежзийклмнопрстуфхцчшщъьюя',
  bs: GAJ,
  ca: LATIN,
  cs: 'abcčdefghijklmnopqrřsštuvwxyzž',
  cy: LATIN,
  da: DANO_NORWEGIAN,
  de: LATIN,
  el: 'αβγδεζηθικλμνξοπρστυφχψω',
  en: LATIN,
  eo: 'abcĉdefgĝhĥijĵklmnopqrsŝtuŭvwxyz',
  es: SPANISH,
  et: 'abcdefghijklmnopqrsšzžtuvwõäöüxy',
  eu: SPANISH,
  fi: SWEDISH,
  fr: LATIN,
  ga: LATIN,
  gl: SPANISH,
  hr: GAJ,
  hu: 'abcdefghijklmnoöpqrstuüvwxyz',
  id: LATIN,
  is: 'aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö',
  it: LATIN,
  la: LATIN,
  lt: 'abcčdefghiyjklmnopqrsštuvwxzž',
  mk: 'абвгдѓежзѕијклљмнњопрстќуфхцчџш',
  ms: LATIN,
  nb: DANO_NORWEGIAN,
  nl: LATIN,
  nn: DANO_NORWEGIAN,
  no: DANO_NORWEGIAN,
  pl: 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż',
  pt: LATIN,
  ro: 'aăâbcdefghiîjklmnopqrsștțuvwxyz',
  ru: 'абвгдежзийклмнопрстуфхцчшщъыьэюя',
  sk: 'aäbcčdefghijklmnoôpqrsštuvwxyzž',
  sl: GAJ,
  sr: 'абвгдђежзијклљмнњопрстћуфхцчџш',
  'sr-Latn': GAJ,
  sv: SWEDISH,
  sw: LATIN,
  tr: 'abcçdefgğhıijklmnoöpqrsştuüvwxyz',
  uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
  vi: 'aăâbcdđeêfghijklmnoôơpqrstuưvwxyz',
};
