import { defineGame } from 'parlour/game';

export default defineGame({
  kind: 'nim',
  title: 'Nim',
  howToPlay: 'Take one to three sticks. Whoever takes the last one wins.',
  seats: { min: 2, max: 2 },
  perfectInformation: true,
  schemas: {
    move: { type: 'object', required: ['take'], properties: { take: { type: 'integer', minimum: 1, maximum: 3 } } },
    options: { properties: { sticks: { type: 'integer', minimum: 1, maximum: 99, default: 11 } } },
  },
  deal: ({ sticks }, { first }) => ({ sticks, seat: first }),
  seatToMove: ({ seat }) => seat,
  legalMoves: ({ sticks }) => [1, 2, 3].filter((take) => take <= sticks).map((take) => ({ take })),
  play: ({ sticks, seat }, { take }) => ({ state: { sticks: sticks - take, seat: 1 - seat } }),
  outcomes: ({ sticks, seat }) => (sticks ? null : [0, 1].map((each) => (each === seat ? 'lost' : 'won'))),
  view: ({ sticks }) => ({ sticks }),
});
