import { defineGame, Refusal } from 'parlour/game';

export default defineGame({
  kind: 'number',
  title: 'Guess my number',
  howToPlay: 'Find the number in as few guesses as you can.',
  seats: { min: 1, max: 1 },
  verb: 'guess',
  perfectInformation: false,
  schemas: {
    move: { required: ['number'], properties: { number: { type: 'number', minimum: 0, maximum: 1e6 } } },
    options: { properties: { most: { type: 'integer', minimum: 0, maximum: 1e6, default: 100 } } },
  },
  deal: ({ most }, { random }) => ({ secret: random.below(most + 1), tried: most === 0 ? [0] : [] }),
  legalMoves: () => null,
  play({ secret, tried }, { number }) {
    if (tried.includes(number)) throw new Refusal('already-guessed', 'You have tried that one.');
    const message = number === secret ? undefined : number < secret ? 'Higher.' : 'Lower.';
    return { state: { secret, tried: [...tried, number] }, message };
  },
  outcomes: ({ secret, tried }) => (tried.includes(secret) ? ['won'] : null),
  view: ({ secret, tried }, { over }) => ({ tried, answer: over ? secret : null, links: { kind: '<i>none</i>' } }),
  scoring: { better: 'fewer', score: ({ tried }) => tried.length - 1 },
});
