import { defineGame } from 'parlour/game';

const [ROWS, COLUMNS, DISCS] = [6, 7, ['🔴', '🟡']];
const upTo = (length) => Array.from({ length }, (_, index) => index);

/** Whether the top disc of a column is one of four in a line. */
function makesFour(columns, column) {
  const row = columns[column].length - 1;
  const run = (right, up, steps = 1) =>
    columns[column + right * steps]?.[row + up * steps] === columns[column][row]
      ? run(right, up, steps + 1)
      : steps - 1;
  return run(0, -1) >= 3 || [-1, 0, 1].some((up) => run(1, up) + run(-1, -up) >= 3);
}

export default defineGame({
  kind: 'four-in-a-row',
  title: 'Four in a row',
  howToPlay: 'Take turns to drop a disc. The first with four in a line wins.',
  seats: { min: 2, max: 2 },
  perfectInformation: true,
  schemas: {
    move: { type: 'object', required: ['column'], properties: { column: { type: 'integer', minimum: 0, maximum: 6 } } },
  },

  // Each column lists the seats whose discs are in it, from the bottom.
  deal: (options, { first }) => ({ columns: upTo(COLUMNS).map(() => []), seat: first, winner: null }),
  seatToMove: ({ seat }) => seat,
  legalMoves: ({ columns }) =>
    upTo(COLUMNS)
      .filter((column) => columns[column].length < ROWS)
      .map((column) => ({ column })),

  play({ columns: before, seat }, { column }) {
    const columns = before.with(column, [...before[column], seat]);
    return { state: { columns, seat: 1 - seat, winner: makesFour(columns, column) ? seat : null } };
  },

  outcomes({ columns, winner }) {
    if (winner !== null) return [0, 1].map((seat) => (seat === winner ? 'won' : 'lost'));
    return columns.every(({ length }) => length === ROWS) ? ['draw', 'draw'] : null;
  },

  view: ({ columns }) => ({ columns }),
  grid: ({ columns }) =>
    upTo(ROWS).map((row) =>
      columns.map((discs, column) => ({ text: DISCS[discs[ROWS - 1 - row]] ?? '', move: { column } })),
    ),
});
