import { defineGame } from 'parlour/game';
import { z } from 'zod';

const DECK = Array.from({ length: 40 }, (_, index) => `card-${String(index).padStart(2, '0')}`);

export default defineGame({
  kind: 'cards',
  title: 'High <b>card</b>',
  howToPlay: 'Each plays a card in turn. The highest takes the trick, and the most tricks win.',
  seats: { min: 2, max: 4 },
  schemas: {
    move: z.object({ card: z.string().refine((card) => card !== 'joker', 'There is no joker.') }),
    options: z.object({ cards: z.int().min(1).max(10).default(3) }),
    view: z.object({ hand: z.array(z.string()).nullable(), table: z.array(z.string()), tricks: z.array(z.int()) }),
  },
  deal({ cards }, { random, seats, first }) {
    const deck = random.shuffled(DECK);
    const hands = Array.from({ length: seats }, (_, seat) => deck.slice(seat * cards, (seat + 1) * cards));
    return { hands, table: [], tricks: hands.map(() => 0), seat: first };
  },
  seatToMove: ({ seat }) => seat,
  legalMoves: ({ hands, seat }) => hands[seat].map((card) => ({ card })),
  play({ hands, table, tricks, seat }, { card }) {
    const left = hands.with(
      seat,
      hands[seat].filter((each) => each !== card),
    );
    const [trick, next] = [[...table, card], (seat + 1) % hands.length];
    if (trick.length < hands.length) return { state: { hands: left, table: trick, tricks, seat: next } };
    const taker = (next + trick.indexOf(trick.toSorted().at(-1))) % hands.length;
    return { state: { hands: left, table: [], tricks: tricks.with(taker, tricks[taker] + 1), seat: taker } };
  },
  outcomes: ({ hands, tricks }) =>
    hands.flat().length > 0 ? null : tricks.map((each) => (each === Math.max(...tricks) ? 'won' : 'lost')),
  view: ({ hands, table, tricks }, { seat }) => ({ hand: seat === null ? null : hands[seat], table, tricks }),
  bot: (_view, { legalMoves, random }) => random.pick(legalMoves),
});
