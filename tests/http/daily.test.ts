import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { letters } from '../support/players';
import { timedGames } from '../support/timed-games';

const api = useApi();
const other = useSecondApi(api);
const { setTime, wait, nobody, player, group, simon, endSimon, read, rows } = timedGames(api);
const DAILY = { daily: true };
const KINDS = ['hangman', 'memory', 'simon', 'sliding-puzzle', 'where-is-it', 'word-search'];

beforeEach(() => setTime('2030-05-15T12:00:00Z'));

const begin = ({ client }, kind, options = DAILY) => client.post(`/v1/games/${kind}/new`, options);

/** The words of the day's hangman, which giving up shows. */
async function wordsFor({ client }) {
  let game = await client.resign(await client.deal('hangman', DAILY));
  const words = [game.view.answer];
  while (game.view.roundsLeft > 0) {
    game = await client.resign(await client.next(game));
    words.push(game.view.answer);
  }
  return words;
}

test('there is a puzzle for each kind with a score, with the default options', async () => {
  const otter = await player('Otter');
  const { items } = await read(nobody, '/v1/daily');
  expect(items.map(({ kind }) => kind).sort()).toEqual(KINDS);
  for (const { id, kind, ...puzzle } of items) {
    const day = { date: '2030-05-15', closesAt: '2030-05-16T00:00:00.000Z', closed: false };
    expect(puzzle).toMatchObject({ ...day, group: null, attempt: null });
    const { options } = await api.deal(kind);
    const game = await otter.client.deal(kind, DAILY);
    expect(game).toMatchObject({ challenge: id, ranked: true });
    expect(game.options).toEqual(kind === 'hangman' ? { ...options, rounds: 5 } : options);
    expect(await read(otter, `/v1/daily/${kind}`)).toMatchObject({ id, attempt: { gameId: game.id } });
  }
  const first = await read(otter, '/v1/daily?limit=4');
  const rest = await read(otter, `/v1/daily?cursor=${first.nextCursor}`);
  expect([...first.items, ...rest.items]).toMatchObject(
    items.map(({ id }) => ({ id, attempt: { status: 'playing' } })),
  );
});

test('the deal is the same within a group and a day, and differs between them', async () => {
  const [[, otter, heron], [, wren]] = [await group({}, 'Otter', 'Heron'), await group({}, 'Wren')];
  const [own, loose] = [await wordsFor(otter), await wordsFor(await player('Vole'))];
  expect(new Set(own).size).toBe(5);
  expect(await wordsFor(heron)).toEqual(own);
  expect(await wordsFor(await player('Stoat'))).toEqual(loose);
  const others = [loose, await wordsFor(wren)];
  wait(86_400);
  others.push(await wordsFor(otter));
  expect(new Set([own, ...others].map(String)).size).toBe(4);
});

test('hangman is five words, and the score is how many are solved', async () => {
  const [club, scout, otter] = await group({}, 'Heron', 'Otter');
  const words = await wordsFor(scout);
  let game = await otter.client.deal('hangman', DAILY);
  for (const [index, word] of words.entries()) {
    if (index > 0) game = await otter.client.next(game);
    wait(10);
    game = await (index % 2 ? otter.client.play(game, ...letters(word)) : otter.client.resign(game));
    expect((await begin(otter, 'hangman')).status).toBe(index < 4 ? 200 : 201);
    wait(100);
  }
  const { attempt, board } = await read(otter, '/v1/daily/hangman');
  expect(attempt).toEqual({
    gameId: game.id,
    status: 'over',
    score: 2,
    rankedScore: 2,
    gaveUp: true,
    unrankedBecause: null,
  });
  expect(await rows(club, board)).toEqual(['1. Otter 2 in 50']);
});

test('it closes at midnight, and can still be read by its date', async () => {
  const [club, otter, heron, wren] = await group({}, 'Otter', 'Heron', 'Wren');
  setTime('2030-05-15T23:59:50Z');
  const late = await heron.client.deal('simon', DAILY);
  await simon(otter, 1, 9, DAILY);
  expect(await endSimon(heron, late, 2, 2)).toMatchObject({ unrankedBecause: 'challenge-closed' });

  const past = await read(otter, '/v1/daily/simon?date=2030-05-15');
  expect(past).toMatchObject({ id: late.challenge, group: club.id, closed: true, attempt: { score: 1 } });
  expect((await simon(wren, 3, 0, { challenge: past.id })).unrankedBecause).toBe('challenge-closed');
  expect(await rows(club, past.board)).toEqual(['1. Otter 1 in 9']);
  expect(await read(otter, '/v1/daily/simon')).toMatchObject({ date: '2030-05-16', attempt: null });
  expect((await heron.client.deal('simon', DAILY)).ranked).toBe(true);
});

test('a future day, a past one that nobody asked for and a kind without a score are not found', async () => {
  const [club] = await group({});
  const ask = async (path) => refusal(await club.client.get(`/v1/daily/${path}`));
  await read(club, '/v1/daily/simon?date=2030-05-15');
  expect(await ask('simon?date=2030-05-16')).toBe('404 not-found');
  wait(86_400);
  expect(await ask('memory?date=2030-05-15')).toBe('404 not-found');
  expect(await ask('tic-tac-toe')).toBe('404 not-found');
  for (const date of ['2030-02-30', 'today', '-000001-01']) {
    expect(await ask(`simon?date=${date}`)).toBe('400 invalid-request');
  }
});

test('taking part needs a player, and the puzzle of their own group or of none', async () => {
  const [[club, otter], wren] = [await group({}, 'Otter'), await player('Wren')];
  const byId = async (who) => ({ challenge: (await read(who, '/v1/daily/simon')).id, players: [{ name: 'Vole' }] });
  expect(refusal(await begin(nobody, 'simon'))).toBe('401 unauthorized');
  expect(refusal(await begin(nobody, 'simon', await byId(nobody)))).toBe('401 unauthorized');
  expect(refusal(await begin(club, 'simon'))).toBe('403 forbidden');
  expect(refusal(await begin(wren, 'simon', await byId(club)))).toBe('403 forbidden');
  expect(refusal(await begin(otter, 'simon', await byId(nobody)))).toBe('403 forbidden');

  const game = bodyOf(await begin(otter, 'simon', await byId(club)), 201);
  expect(bodyOf(await begin(otter, 'simon'), 200).id).toBe(game.id);
});

test('options that would change the deal are refused, and do not cost the attempt', async () => {
  const otter = await player('Otter');
  const { id } = await read(otter, '/v1/daily/memory');
  for (const options of [{ seed: 'known' }, { pairs: 2 }, { challenge: id }, { players: [{}, {}] }]) {
    expect(refusal(await begin(otter, 'memory', { ...DAILY, ...options }))).toBe('422 invalid-setup');
  }
  expect(refusal(await begin(otter, 'memory', { ...DAILY, players: [{ bot: 'hard' }] }))).toBe('422 invalid-setup');
  expect(refusal(await begin(otter, 'tic-tac-toe'))).toBe('422 invalid-setup');
  expect((await otter.client.deal('memory', { daily: false })).challenge).toBeNull();
  expect((await otter.client.deal('memory', DAILY)).ranked).toBe(true);
});

test('begun at once on two servers, there is one puzzle, and one attempt for each player', async () => {
  const [, ...members] = await group({}, 'Otter', 'Heron');
  other.time = api.time;
  const beginAll = ({ headers }) =>
    Promise.all([api, other, api, other].map((server) => server.post('/v1/games/simon/new', DAILY, headers)));
  const answers = await Promise.all(members.map(beginAll));
  for (const own of answers) {
    expect(own.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
    expect(new Set(own.map(({ body }) => body.id)).size).toBe(1);
  }
  expect(new Set(answers.flat().map(({ body }) => body.challenge)).size).toBe(1);
});
