import { at, range } from '../../kit/arrays';
import { flow } from '../../kit/columns';
import { numberedGrid, type Drawing } from '../../kit/drawing';
import type { Cell } from '../../kit/grid';
import { phrase, type Say } from '../../kit/message';
import { SHOW_PUZZLE } from './guess';
import type { WordSearchFind, WordSearchListedWord, WordSearchTypes, WordSearchView } from './types';

export const drawing: Drawing<WordSearchTypes> = {
  draw: (view, say) => [
    ...numberedGrid(markedSquares(view), view.direction),
    '',
    ...(view.category === null ? [] : [say(phrase('wordSearch.label.theme', { category: view.category }))]),
    ...wordLists(view, say),
    say(
      phrase('wordSearch.label.totals', {
        found: view.words.filter(({ found }) => found).length,
        wrong: view.wrongGuesses,
      }),
    ),
  ],
  prompt: (view) =>
    showsWords(view) ? phrase('wordSearch.promptLine') : phrase('wordSearch.promptWord', { placeholder: SHOW_PUZZLE }),
  // Any real word would either give an answer away or cost a point.
  exampleMove: (view) =>
    showsWords(view)
      ? { from: { row: 0, col: 0 }, to: { row: 0, col: at(view.cells, 0).length - 1 } }
      : { word: SHOW_PUZZLE },
};

function showsWords({ words }: WordSearchView): boolean {
  return words.some(({ word, found }) => word !== null && !found);
}

function cellsOf({ from, to }: WordSearchFind): Cell[] {
  const [down, across] = [to.row - from.row, to.col - from.col];
  return range(Math.max(Math.abs(down), Math.abs(across)) + 1).map((step) => ({
    row: from.row + step * Math.sign(down),
    col: from.col + step * Math.sign(across),
  }));
}

/** A star goes before each letter of a listed word that has been found. Capitals would not do: ß has none. */
function markedSquares({ cells, found }: WordSearchView): string[][] {
  const finds = found.filter(({ listed }) => listed).flatMap(cellsOf);
  const marked = new Set(finds.map(({ row, col }) => `${row},${col}`));
  return cells.map((letters, row) =>
    letters.map((letter, col) => (marked.has(`${row},${col}`) ? `*${letter}` : letter)),
  );
}

function wordLists({ words, found }: WordSearchView, say: Say): string[] {
  const missing = words.filter((word) => !word.found);
  const label = ({ written, length }: WordSearchListedWord) => written ?? `${'_'.repeat(length)}(${length})`;
  const withClue = (word: WordSearchListedWord) =>
    flow((word.clue === null ? label(word) : `${label(word)}: ${word.clue}`).split(/\s+/), { lead: '- ' });
  const heading = say(phrase('wordSearch.label.toFind'));
  const toFind = missing.some(({ clue }) => clue !== null)
    ? [heading, ...missing.flatMap(withClue)]
    : list(heading, missing.map(label));
  const asWritten = ({ word }: WordSearchFind) => words.find((each) => each.word === word)?.written ?? word;
  const finds = (listed: boolean) => found.filter((find) => find.listed === listed).map(asWritten);
  return [
    ...toFind,
    ...list(say(phrase('wordSearch.label.found')), finds(true)),
    ...list(say(phrase('wordSearch.label.bonus')), finds(false)),
  ];
}

function list(label: string, words: string[]): string[] {
  return flow(
    words.map((word, index) => (index < words.length - 1 ? `${word},` : word)),
    { lead: `${label} ` },
  );
}
