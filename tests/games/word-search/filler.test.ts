import { range } from '../../../src/kit/arrays';
import { createDictionary } from '../../../src/words/dictionary';
import { dictionaryOf, listOf } from '../../kit/letters/fixtures';
import { deal, readings } from './play';

const dictionary = createDictionary();

// Filler borrows the words' letters, so each list is made of those of its language's short rude words.
const LANGUAGES = [
  ['en', 'weigh yoga joey', 'hoe gay jew'],
  ['cs', 'rást čapí', 'srát piča'],
  ['da', 'ikp ørv tlor', 'pik røv'],
  ['de', 'schar eifk', 'arsch'],
  ['el', 'εξσ ατακ', 'σεξ'],
  ['eo', 'efki kofi', 'fek fik'],
  ['es', 'tupa ramé', 'puta'],
  ['fi', 'suki aksu', 'kusi'],
  ['fr', 'once ocne', 'con'],
  ['hu', 'úrka zsar', 'kúr szar'],
  ['it', 'luco colu', 'culo'],
  ['nb', 'afn ukk', 'kuk'],
  ['nl', 'tulk ikp', 'kut lul pik'],
  ['pl', 'juch ydż', 'huj cyc żyd'],
  ['pt', 'fado pdq', 'foda'],
  ['ru', 'ухй лбя', 'хуй бля'],
  ['sv', 'ukk vrö gbö', 'kuk röv bög'],
  ['tr', 'ıski tgö okb', 'sik göt bok'],
];

test.each(LANGUAGES)('grids in %s spell nothing rude in any direction', (language, words, known) => {
  const rude = dictionary.rudeWords(language);
  expect(rude).toEqual(expect.arrayContaining(known.split(' ')));

  const list = listOf(words.split(' '), language);
  const spelt = (among, used) => {
    const text = range(25)
      .map((seed) => readings(deal({ size: 14 }, { list, seed: `${seed}`, dictionary: used }).grid))
      .join(' ');
    return among.filter((word) => text.includes(word));
  };
  expect(spelt(rude, dictionaryOf())).not.toEqual([]);
  expect(spelt(rude, dictionary)).toEqual([]);
});

test("a teacher's own words are hidden, although filler may not spell them", () => {
  const words = ['gay', 'hoe', 'jew', 'shoe'];
  expect(deal({ allWords: true }, { list: listOf(words), dictionary }).words.toSorted()).toEqual(words);
  expect(['gay', 'hoe'].filter((word) => !dictionary.has(word, 'en'))).toEqual([]);
});
