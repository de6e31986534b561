import { createHash } from 'node:crypto';
import { RUDE_WORDS, words } from '../../src/profanity/list';
import { createDictionary } from '../../src/words/dictionary';

const dictionary = createDictionary();

test('each rude word is written once', () => {
  const all = RUDE_WORDS.flatMap(({ anywhereInNames = [], wholeInNames = [], phrasesInNames = [], gridsOnly = [] }) => [
    ...anywhereInNames,
    ...wholeInNames,
    ...phrasesInNames,
    ...gridsOnly,
  ]);
  expect(all.filter((word, index) => all.indexOf(word) !== index)).toEqual([]);
});

const LANGUAGES_OF_1_1 = words(`
  af az be bg bs ca cs cy da de el en eo es et eu fi fr ga gl hr hu id is it la lt mk ms nb nl nn no pl pt ro ru sk sl
  sr sr-Latn sv sw tr uk vi`);

// One word more or fewer, also from a library's update, would give stored challenges another grid.
test.each([
  ['worst', 'a424396401ae948a'],
  ['all', '40861abaf057066a'],
] as const)('the extent "%s" is as it was in release 1.1.0', (extent, digest) => {
  const lists = LANGUAGES_OF_1_1.map((language) => [...dictionary.rudeWords(language, extent)].sort());
  expect(createHash('sha256').update(JSON.stringify(lists)).digest('hex').slice(0, 16)).toBe(digest);
});

// Model-written samples: rude words, and harmless ones.
const SCRIPTS = [
  ['ar', 'كس زب طيز نيك خرا عرص قحبة قحبه شرموط أحمق احمق', 'الحصان دولار مقهى الكرة'],
  ['he', 'זין זינ כוס זונה תחת חרא סקס שרמוטה', 'אמא שלום'],
  ['hi', 'चूत लंड गांड गाँड लौड़ा लौडा रंडी चूतिया मादरचोद', 'माँ गेंद बिल्ली मंदिर'],
  ['ja', 'ばか バカ しね くそ ちんこ チンコ せっくす セックス おなにー', 'ログイン おばあさん ヤギ'],
  ['ko', '좆 씹 씨발 시발 병신 개새끼 지랄', '엄마 한국어 장바구니'],
];

describe.each(SCRIPTS)('filler in %s', (language, rude, harmless) => {
  test.each(['worst', 'all'] as const)('must not spell its rude words, short or not (%s)', (extent) => {
    const barred = dictionary.rudeWords(language, extent);
    expect(barred).toEqual(expect.arrayContaining([...words(rude), ...dictionary.rudeWords('en', extent)]));
    expect(words(harmless).filter((word) => barred.includes(word))).toEqual([]);
  });
});

// A square has eight neighbours, and each of them bars the letters with which it makes a word.
test.each([
  ['ar', 28],
  ['he', 22],
  ['ja', 46],
])('short words in %s leave some of its %d letters for every square', (language, letterCount) => {
  const short = dictionary.rudeWords(language).filter((word) => word.length <= 2);
  expect(short.filter((word) => word.length < 2)).toEqual([]);
  for (const letter of short.join('')) {
    const partners = new Set(short.filter((word) => word.includes(letter)).map((word) => word.replace(letter, '')));
    expect(8 * partners.size).toBeLessThan(letterCount);
  }
});
