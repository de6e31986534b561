// Not in strict mode, and without defineGame. Each move names the way in which it goes wrong.
const FAULTS = {
  none: (state) => ({ state: { count: state.count + 1 } }),
  throws(state) {
    state.count = 99;
    throw Object.assign(new Error('Oops'), { status: 400 });
  },
  'returns a Map': () => ({ state: { count: new Map() } }),
  'returns NaN': (state) => ({ state, result: { die: NaN } }),
  'returns the state alone': (state) => state,
  'returns a circle': (state) => ({ state: Object.assign(state, { self: state }) }),
  'has an unknown message': (state) => ({ state, message: { key: 'missing' } }),
  'breaks the view': () => ({ state: { isBroken: true } }),
  'has too many outcomes': () => ({ state: { outcomes: ['won', 'lost'] } }),
};

module.exports = {
  kind: 'guest',
  title: 'Faulty',
  howToPlay: 'Pick a fault.',
  seats: { min: 1, max: 1 },
  checksMoves: true,
  schemas: { move: { required: ['kind'], properties: { kind: { type: 'string' }, anything: {} } } },
  deal: () => ({ count: 0 }),
  legalMoves: () => Object.keys(FAULTS).map((kind) => ({ kind })),
  play: (state, { kind }) => FAULTS[kind](state),
  outcomes: (state) => state.outcomes ?? null,
  view: (state) => (state.isBroken ? state.missing.field : state),
};
