// The built-in game's rules as an author would write them, so that both can be given the same moves.
import { defineGame } from 'parlour/game';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => Array.from(line, Number));
const SQUARES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const PLACE = { type: 'integer', minimum: 0, maximum: 2 };

export default defineGame({
  kind: 'noughts',
  title: 'Noughts and crosses',
  howToPlay: 'Get three in a line.',
  seats: { min: 2, max: 2 },
  perfectInformation: true,
  schemas: { move: { required: ['row', 'col'], properties: { row: PLACE, col: PLACE } } },
  deal: (_options, { first }) => ({ squares: Array(9).fill(null), seat: first }),
  seatToMove: ({ seat }) => seat,
  legalMoves: ({ squares }) =>
    SQUARES.filter((index) => squares[index] === null).map((index) => ({ row: Math.floor(index / 3), col: index % 3 })),
  play: ({ squares, seat }, { row, col }) => ({
    state: { squares: squares.with(row * 3 + col, seat), seat: 1 - seat },
  }),
  outcomes({ squares, seat }) {
    const isLost = LINES.some((line) => line.every((index) => squares[index] === 1 - seat));
    if (isLost) return [0, 1].map((each) => (each === seat ? 'lost' : 'won'));
    return squares.includes(null) ? null : ['draw', 'draw'];
  },
  view: ({ squares }) => ({ board: [0, 3, 6].map((start) => squares.slice(start, start + 3)) }),
});
