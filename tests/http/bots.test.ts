import { bodyOf, refusal, useApi } from '../support/api';
import { bearer, fullGame, join } from '../support/online';
import { playFirstMoves } from '../support/players';
import { textReaders } from '../support/text';

const api = useApi();
const history = async (game) => bodyOf(await api.get(`${game.links.history}?limit=200`)).items;
const seats = (moves) => moves.map(({ seat }) => seat);

describe.each(['tic-tac-toe', 'ultimate-tic-tac-toe', 'memory'])('%s', (kind) => {
  const options = kind === 'memory' ? { pairs: 4 } : {};

  test.each(['easy', 'medium', 'hard'])(
    'the %s bot opens, answers, and plays a seeded game the same way twice',
    async (bot) => {
      const playOnce = async () => {
        let game = await api.deal(kind, { ...options, seed: 'bots', players: [{ bot }, {}] });
        expect([game.seatToMove, game.players[0].bot, game.lastMoves[0].seat]).toEqual([1, bot, 0]);
        expect(await history(game)).toEqual(game.lastMoves);
        for (let turn = 0; turn < 3 && game.status === 'playing'; turn++)
          game = await api.play(game, game.legalMoves[0]);
        const moves = await history(game);
        expect(moves.map(({ version }) => version)).toEqual(moves.map((_move, index) => index + 1));
        expect([game.version, game.seatToMove]).toEqual([moves.length, game.status === 'over' ? null : 1]);
        return moves.map(({ seat, move }) => ({ seat, move }));
      };
      expect(await playOnce()).toEqual(await playOnce());
    },
  );
});

test("a bot's answer belongs to the request, when it is read again or replayed", async () => {
  const game = await api.deal('tic-tac-toe', { players: [{}, { bot: 'hard' }] });
  const send = async () => bodyOf(await api.post(game.links.play, { row: 0, col: 0 }, { 'Idempotency-Key': 'k' }));
  const answered = await send();
  expect(answered.lastMoves).toMatchObject([{ seat: 0 }, { seat: 1, move: { row: 1, col: 1 } }]);
  expect([await send(), await api.read(game)]).toEqual([answered, answered]);
  expect(await textReaders(api).show(game)).toMatch(/Player 2: row 1, col 1\n[^]*Player 2: hard bot/);

  const second = await api.next(await playFirstMoves(api, answered));
  expect([seats(second.lastMoves), seats(await history(second))]).toEqual([[1], [1]]);
});

test('bots play on when the only person resigns, and never resign themselves', async () => {
  const game = await api.deal('memory', { players: [{}, { bot: 'easy' }, { bot: 'hard' }] });
  expect(refusal(await api.post(game.links.resign, { seat: 1 }))).toBe('422 illegal-move');
  const over = await api.resign(game);
  expect([over.status, over.players[0].outcome]).toEqual(['over', 'lost']);
  expect(over.view.matches[1] + over.view.matches[2]).toBe(10);
});

test('online, a bot has no token, and opens when the last seat fills', async () => {
  const game = await api.deal('memory', { online: true, players: [{ bot: 'easy' }, {}, {}] });
  expect([game.online.seat, game.lastMoves, game.players[0].joined]).toEqual([1, [], true]);
  expect(await join(api, game)).toMatchObject({ seatToMove: 1, online: { seat: 2 } });

  const other = await api.deal('memory', { online: true, players: [{ bot: 'easy' }, {}, {}] });
  expect((await api.resign(other, {}, bearer(other.online.token))).status).toBe('over');
});

test('a bot takes its turn after a player has run out of time', async () => {
  api.time = '2030-01-01T00:00:00Z';
  const { game } = await fullGame(api, 'memory', { secondsPerMove: 10, players: [{}, { bot: 'easy' }, {}] });
  api.time = '2030-01-01T00:00:15Z';
  const later = await api.read(game);
  expect(later.seatToMove).toBe(2);
  expect(Date.parse(later.online.deadline)).toBe(Date.parse('2030-01-01T00:00:20Z') + later.lastMoves.length * 1500);
  expect(new Set(seats(await history(later)))).toEqual(new Set([1]));
});

test.each([
  ['tic-tac-toe', [{ bot: 'easy' }, { bot: 'hard' }], '422 invalid-setup'],
  ['simon', [{ bot: 'easy' }], '422 invalid-setup'],
  ['tic-tac-toe', [{}, { bot: 'expert' }], '400 invalid-request'],
  ['tic-tac-toe', [{}, { bot: 'easy', name: 'Tin' }], '400 invalid-request'],
])('%s with %j is refused', async (kind, players, expected) => {
  expect(refusal(await api.post(`/v1/games/${kind}/new`, { players }))).toBe(expected);
});
