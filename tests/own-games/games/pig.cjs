const { defineGame, mention } = require('parlour/game');

const GOAL = 30;

module.exports = defineGame({
  kind: 'pig',
  title: { key: 'title' },
  howToPlay: `Roll as often as you dare, then hold. A 1 loses your turn's points. The first to ${GOAL} wins.`,
  seats: { min: 1, max: 6 },
  perfectInformation: true,
  messages: { en: { title: 'Pig', rolled: '{who} rolled a {die}.' } },
  schemas: { move: { required: ['action'], properties: { action: { enum: ['roll', 'hold'] } } } },
  deal: (_options, { seats, first }) => ({ banked: Array(seats).fill(0), pot: 0, seat: first, turns: 1 }),
  seatToMove: ({ seat }) => seat,
  legalMoves: ({ pot }) => [{ action: 'roll' }, ...(pot > 0 ? [{ action: 'hold' }] : [])],
  play(state, { action }, { random }) {
    const { banked, pot, seat, turns } = state;
    const next = { ...state, pot: 0, seat: (seat + 1) % banked.length, turns: turns + 1 };
    if (action === 'hold') return { state: { ...next, banked: banked.with(seat, banked[seat] + pot) } };
    const die = random.below(6) + 1;
    const message = { key: 'rolled', args: { who: banked.length > 1 ? mention(seat) : 'You', die } };
    return { state: die === 1 ? next : { ...state, pot: pot + die }, result: { die }, message };
  },
  outcomes: ({ banked }) => (Math.max(...banked) < GOAL ? null : banked.map((each) => (each < GOAL ? 'lost' : 'won'))),
  view: ({ banked, pot }) => ({ banked, pot }),
  scoring: { better: 'fewer', score: ({ turns }) => turns - 1 },
});
