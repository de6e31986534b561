import { alphabetOf } from '../../kit/letters';

/** The commoner letters of some languages, roughly from the most used down. */
const COMMON_LETTERS: Readonly<Record<string, string>> = {
  ar: 'اليمونهرتبعدسفكقحجءشطصخزضثذغظ',
  da: 'erntaidslogkmfvbuphåøæjy',
  de: 'enisratdhulcgmobwfkzpv',
  en: 'etaoinshrdlcumwfgypbvkjxqz',
  es: 'eaosrnidlctumpbgvyqhfzjñ',
  fi: 'aintesloukämvrjhypdö',
  fr: 'esaitnrulodcmpvqfbghjx',
  he: 'יוהמלארתבנשעכדחקפסצגטז',
  it: 'eaionlrtscdpumvghfbqz',
  ja: 'いうんかしとたくきつこてのはりるすなにまさらー',
  nl: 'enatirodslgvhkmubpwjzcf',
  pl: 'aioeznrwstcykdpmujlłbgęhąóżśćfń',
  pt: 'aeosridmntcuplvghqbfzj',
  sv: 'eanrtsildomkgvhfupäbcåöyj',
  tr: 'aeinrlıkdmyutsboüşzgçhğvcöpfj',
};

/** For the other languages: a typical order for each of the Latin, Greek and Cyrillic scripts. */
const COMMON_IN_SCRIPT = 'aeinrtoslukdmpcgvhbfjyzw' + 'αοιετσνηυρπκμλωδγχθφβξζψ' + 'оаеиінтрсвлкмдпуяызбгчйьъхжшюцщфэ';

/** The whole alphabet, with the commonest letters first. */
export function lettersByFrequency(language: string): string[] {
  const { letters } = alphabetOf(language);
  const common = COMMON_LETTERS[new Intl.Locale(language).language] ?? COMMON_IN_SCRIPT;
  return [...new Set([...Array.from(common).filter((letter) => letters.includes(letter)), ...letters])];
}
