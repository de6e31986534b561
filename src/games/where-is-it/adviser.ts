import type { Adviser } from '../../kit/advice';
import { at, range } from '../../kit/arrays';
import { cellAt, type Cell } from '../../kit/grid';
import { phrase, type Message, type Phrase } from '../../kit/message';
import { colorOf, type Color } from './colors';
import type { WhereIsItTypes, WhereIsItView } from './types';

/** Less than one, as a colour can split the places more than two ways. */
const TURNS_PER_HALVING = 0.6;

interface Clue {
  square: Cell;
  color: Color;
}

/** The most useful clue comes first. */
const MEANINGS: readonly [Color, Phrase][] = [
  ['orange', phrase('whereIsIt.hint.orange')],
  ['yellow', phrase('whereIsIt.hint.yellow')],
  ['black', phrase('whereIsIt.hint.black')],
];

export const adviser: Adviser<WhereIsItTypes> = {
  hint(view) {
    const squares = range(view.size ** 2).map((square) => cellAt(square, view.size));
    const clues = cluesOn(view);
    const places = squares.filter((hot) => clues.every(({ square, color }) => colorOf(square, hot) === color));
    const untried = squares.filter(({ row, col }) => at(view.board, row)[col] === null);
    const turnsLeft = untried.map((guess) => turnsLeftAfter(guess, places));
    const move = at(untried, turnsLeft.indexOf(Math.min(...turnsLeft)));
    return { move, reason: explain(move, clues, places) };
  },
};

function cluesOn({ board }: WhereIsItView): Clue[] {
  return board.flatMap((colors, row) => colors.flatMap((color, col) => (color ? { square: { row, col }, color } : [])));
}

/** Roughly the turns still needed after this guess, summed over the places where the hot square may be. */
function turnsLeftAfter(guess: Cell, places: readonly Cell[]): number {
  const groups = { red: 0, orange: 0, yellow: 0, black: 0 };
  for (const hot of places) groups[colorOf(guess, hot)]++;
  return turnsToSearch(groups.orange) + turnsToSearch(groups.yellow) + turnsToSearch(groups.black);
}

/** An estimate for a group of places: each takes a turn to try, and more for each halving of the group. */
function turnsToSearch(places: number): number {
  return places === 0 ? 0 : places * (1 + TURNS_PER_HALVING * Math.log2(places));
}

function explain(move: Cell, clues: readonly Clue[], places: readonly Cell[]): Message {
  const meaning = MEANINGS.find(([color]) => clues.some((clue) => clue.color === color))?.[1];
  if (meaning === undefined) return phrase('whereIsIt.hint.anywhere');
  if (places.length === 1) return [meaning, phrase('whereIsIt.hint.onlyPlace')];
  return [
    meaning,
    phrase('whereIsIt.hint.placesLeft', { places: places.length }),
    places.includes(move) ? phrase('whereIsIt.hint.mayBeIt') : phrase('whereIsIt.hint.tellsApart'),
  ];
}
