import { bodyOf, useApi } from '../support/api';
import { each, invite, playAs, X_WINS } from '../support/opponents';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const { player, nobody } = timedGames(api);

const readBy = (readers, game) => Promise.all(readers.map(async ({ client }) => (await client.read(game)).message));
const named = (...names) => ({ players: names.map((name) => (typeof name === 'string' ? { name } : name)) });

test('only the player to move is asked to, and the moves read the same to all', async () => {
  const players = [await player('Ann'), await player('Ben')];
  const readers = [...players, nobody];
  const game = await invite(players);
  expect(await readBy(readers, game)).toEqual([
    'Ann goes first. Pick a square!',
    'Waiting for Ann.',
    'Waiting for Ann.',
  ]);
  const moved = await playAs(players, game, X_WINS.slice(0, 1));
  expect(await readBy(readers, game)).toEqual(['Waiting for Ben.', 'Your turn, Ben.', 'Waiting for Ben.']);
  expect(moved.lastMoves[0].message).toBe('Waiting for Ben.');
  expect(bodyOf(await players[1].client.get(game.links.history)).items).toEqual(moved.lastMoves);
  await playAs(players, moved, X_WINS.slice(1));
  expect(await readBy(readers, game)).toEqual(Array(3).fill('Three in a row: Ann wins!'));
});

test.each(['tic-tac-toe', 'ultimate-tic-tac-toe', 'memory'])(
  'no message of %s asks a watcher to play, or leaves a name out',
  async (kind) => {
    const { client } = await player('Ann');
    let game = await client.deal(kind, {
      ...named({}, 'Ben'),
      seed: 'messages',
      ...(kind === 'memory' && { pairs: 4 }),
    });
    const seen = [(await api.read(game)).message];
    for (let step = 0; game.status === 'playing'; step++) {
      game = await client.play(game, game.legalMoves[(step * step) % game.legalMoves.length]);
      if (step > 200) throw new Error('The game does not end');
    }
    seen.push(...bodyOf(await api.get(`${game.links.history}?limit=200`)).items.map(({ message }) => message));
    expect(seen.filter((message) => /\b(your?|pick|find|flip|go again|X|O|Player)\b|[{}]/i.test(message))).toEqual([]);
    expect(seen.filter((message) => !/Ann|Ben|draw/.test(message))).toEqual([]);
  },
);

test('players without names are called by their marks, and a bot by its level', async () => {
  const game = await api.deal('tic-tac-toe');
  expect(game.message).toBe('X goes first. Pick a square!');
  expect((await api.play(game, X_WINS[0])).message).toBe('Your turn, O.');
  const { lastMoves } = await api.play(await api.deal('tic-tac-toe', named({}, { bot: 'easy' })), X_WINS[0]);
  expect(lastMoves.map(({ message }) => message)).toEqual(['Waiting for the easy bot.', 'Your turn, X.']);
});

test('seats that would read the same can be told apart', async () => {
  const game = await api.deal('memory', named('Ann', 'ann', { bot: 'easy' }, { bot: 'easy' }, 'Player 6', {}));
  expect(each(game, 'label')).toEqual(['Ann', 'ann (2)', 'Easy bot', 'Easy bot (4)', 'Player 6', 'Player 6 (6)']);
  expect((await api.resign(await api.deal('tic-tac-toe', named('Ann', 'Ann')))).message).toBe(
    'Ann gave up, so Ann (2) wins!',
  );
});

test('a name stays as it was typed, whatever it looks like', async () => {
  const game = await api.deal('tic-tac-toe', named('{1:O} $&', 'ben'));
  expect(game.message).toBe('{1:O} $& goes first. Pick a square!');
});
