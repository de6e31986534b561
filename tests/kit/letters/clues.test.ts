import { clueOf } from '../../../src/kit/letters';

test.each([
  ['en', 'cat', 'It purrs.', 'It purrs.'],
  ['en', 'cat', 'A CAT, a cat; Cats!', 'A ___, a ___; ___s!'],
  ['en', 'cafe', 'Un Café, un cafe\u0301', 'Un ___, un ___'],
  ['en', 'café', 'The cafe', 'The ___'],
  ['en', 'flower', 'A sunflower is one', 'A sun___ is one'],
  ['en', 'ear', 'You hear with an ear', 'You hear with an ___'],
  ['en', 'he', 'Then he held her', 'Then ___ held her'],
  ['en', 'ice cream', 'Ice-cream, icecream or ice', '___, ___ or ice'],
  ['en', "'tis", "'Tis so", "'___ so"],
  ['en', 'together', 'To get her', 'To get her'],
  ['en', 'water', '水 😀 wa\u00adter', '水 😀 ___'],
  ['de', 'straße', 'STRASSE und Straße', '___ und ___'],
  ['de', 'bär', 'Bär, Baer, Bar', '___, ___, ___'],
  ['fr', 'oeuf', 'Un Œuf', 'Un ___'],
  ['es', 'niño', 'El NIÑO, el nino', 'El ___, el ___'],
  ['tr', 'ışık', 'IŞIK, isik', '___, ___'],
  ['el', 'ήλιος', 'Ο ΗΛΙΟΣ', 'Ο ___'],
  ['ru', 'ёжик', 'Это Ежик', 'Это ___'],
])('in %s, the clue for %j that reads %j is shown as %j', (language, text, clue, shown) => {
  expect(clueOf({ text, category: null, clue }, language)).toBe(shown);
});
