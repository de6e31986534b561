import { hangman } from '../../../src/games/hangman/rules';
import { wordSearch } from '../../../src/games/word-search/rules';
import { alphabetOf, foreignLetters, lettersOf } from '../../../src/kit/letters';
import { playableEntry } from '../../../src/words/reader/entries/collect';
import { deal, playAll } from '../../games/playing';
import { read } from './reading';

describe.each([
  ['fr', 'Sœur\nGarçon\nAujourd’hui\nNoël'],
  ['es', 'Mañana\nCigüeña\nÁrbol\nOso polar'],
  ['de', 'Straße\nKÄSE\nÜbung\nLöwe'],
  ['el', 'ΗΛΙΟΣ\nγάτα\nπρωτεΐνη\nδρόμος'],
  ['ru', 'Ёжик\nЧайник\nподъезд\nсоль'],
])('a list read in %s', (language, text) => {
  let entries, list;
  beforeAll(async () => {
    entries = (await read(text.normalize('NFD'), { language })).entries.map(playableEntry);
    list = { id: 'own', name: 'Own', language, standard: false, entries };
  });

  test('is winnable in hangman from the legal moves', () => {
    expect(entries).toHaveLength(4);
    for (const entry of entries) {
      let state = deal(hangman, { wordList: 'own' }, { list: { ...list, entries: [entry] } });
      for (const move of hangman.legalMoves(state)) {
        const step = hangman.outcomes(state) ? null : playAll(hangman, state, [move]);
        if (step?.result.correct) state = step.state;
      }
      expect(hangman.outcomes(state)).toEqual(['won']);
    }
  });

  test('fills a word search with its own letters', () => {
    const start = deal(wordSearch, { wordList: 'own', size: 12 }, { list });
    expect(start.words).toHaveLength(4);
    const squares = lettersOf(alphabetOf(language).lowerCase(start.grid.join('')));
    expect(squares).toHaveLength(144);
    expect(foreignLetters(squares.join(''), language)).toEqual([]);
    const { state } = playAll(
      wordSearch,
      start,
      start.words.map((word) => ({ word })),
    );
    expect(wordSearch.outcomes(state)).toEqual(['won']);
  });
});
