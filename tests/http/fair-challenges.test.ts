import { bodyOf, refusal, useApi } from '../support/api';
import { bearer } from '../support/online';
import { signedIn } from '../support/people';
import { letters } from '../support/players';
import { timedGames } from '../support/timed-games';

const api = useApi({ ADMIN_TOKEN: 'admin', RATE_LIMIT: '0' });
const { setTime, wait, nobody, player, group, simon, read, rows } = timedGames(api);
/** None is in a built-in list. */
const WORDS = ['zyzzyva', 'quokka', 'aardwolf', 'binturong', 'kinkajou'];

const make = async ({ client }, path, body) => bodyOf(await client.post(path, body), 201);
const makeList = (who) => make(who, '/v1/word-lists', { name: 'Spellings', words: WORDS });
const makeChallenge = (who, kind, options) => make(who, '/v1/challenges', { kind, title: 'Week 12', options });
const holder = (token) => ({ client: signedIn(api, bearer(token)) });
const closeAt = ({ client }, { links }, closesAt) => client.patch(links.self, { closesAt }).then(bodyOf);
const PAST = '2000-01-01T00:00:00Z';

describe("the id of a challenge's list", () => {
  test.each(['word-search', 'hangman'])('is in nothing that a pupil is told of %s', async (kind) => {
    const [club, otter] = await group({}, 'Otter');
    const list = await makeList(club);
    const { id, links } = await makeChallenge(club, kind, { wordList: list.id });
    const game = await otter.client.deal(kind, { challenge: id });
    const next = await otter.client.next(game);
    expect([game.options.wordList, next.options.wordList]).toEqual([null, null]);
    expect(await read(otter, links.self)).toMatchObject({ wordList: null, wordListName: 'Spellings' });
    const paths = [links.self, '/v1/groups/mine/challenges', game.links.self, '/v1/players/me/games'];
    for (const path of paths.flatMap((each) => [each, `${each}?format=text`])) {
      expect((await otter.client.get(path)).text).not.toContain(list.id);
    }
    expect((await read(club, links.self)).wordList).toEqual({ id: list.id, name: 'Spellings' });
    expect((await club.client.read(game)).options.wordList).toBe(list.id);
  });

  test("is shown outside a group only to the challenge's owner, the list's and the admin", async () => {
    const list = await makeList(nobody);
    const { links, ownerToken, wordList } = await makeChallenge(nobody, 'hangman', { wordList: list.id });
    const callers = [nobody, await player('Otter'), ...[ownerToken, list.ownerToken, 'admin'].map(holder)];
    const shown = await Promise.all(callers.map(async (who) => (await read(who, links.self)).wordList));
    expect([wordList.id, ...shown]).toEqual([list.id, null, null, wordList, wordList, wordList]);
  });

  test('is no secret if the list is built in', async () => {
    const { id, links } = await makeChallenge(nobody, 'hangman', { wordList: 'space' });
    expect((await read(nobody, links.self)).wordList.id).toBe('space');
    expect((await api.deal('hangman', { challenge: id, players: [{ name: 'A' }] })).options.wordList).toBe('space');
  });
});

describe('a game that is dealt while its challenge is closed', () => {
  test.each(['a member', 'a name'])('costs %s no try, and has a deal of its own', async (whom) => {
    const [club, otter] = await group({}, 'Otter');
    const made = await makeChallenge(whom === 'a member' ? club : nobody, 'word-search', {
      wordList: 'space',
      size: 12,
    });
    const [owner, { client }] = [holder(made.ownerToken), whom === 'a member' ? otter : nobody];
    const deal = () => client.deal('word-search', { challenge: made.id, players: [{ name: 'Otter' }] });
    const { view } = await read(owner, `${made.links.self}/answer-key`);
    await closeAt(owner, made, PAST);
    const practice = await deal();
    expect(practice).toMatchObject({ unrankedBecause: 'challenge-closed', options: { wordList: 'space', size: 12 } });
    expect(practice.view.grid).not.toEqual(view.grid);
    expect((await read(owner, made.links.attempts)).items).toEqual([]);

    await closeAt(owner, made, null);
    expect([(await client.read(practice)).ranked, (await client.next(practice)).ranked]).toEqual([false, false]);
    expect(await deal()).toMatchObject({ ranked: true, view: { grid: view.grid } });
  });

  test.each([
    ['hangman', async () => ({ word: 'quokka' })],
    ['hangman', async (club) => ({ wordList: (await makeList(club)).id, rounds: 5 })],
    ['word-search', async (club) => ({ wordList: (await makeList(club)).id, allWords: true })],
    ['word-search', async () => ({ grid: ['quokka', 'xxxxxx'], words: ['quokka'] })],
  ])("shows none of the teacher's own words in %s until the pupil has had their try", async (kind, optionsOf) => {
    const [club, otter, heron] = await group({}, 'Otter', 'Heron');
    const made = await makeChallenge(club, kind, await optionsOf(club));
    const giveUp = async ({ client }) => client.resign(await client.deal(kind, { challenge: made.id }));
    const showsWords = async (who) => new RegExp(WORDS.join('|')).test(JSON.stringify((await giveUp(who)).view));
    let tried = await giveUp(heron);
    while (tried.view.roundsLeft > 0) tried = await heron.client.resign(await heron.client.next(tried));
    await closeAt(club, made, PAST);
    expect([await showsWords(otter), await showsWords(heron)]).toEqual([false, true]);
  });

  test('keeps the deal of a past daily puzzle, and is no attempt at it', async () => {
    setTime('2030-05-15T12:00:00Z');
    const [, otter, heron] = await group({}, 'Otter', 'Heron');
    const played = await simon(otter, 8, 0, { daily: true });
    wait(86_400);
    expect((await simon(heron, 8, 0, { challenge: played.challenge })).view).toEqual(played.view);
    expect((await read(heron, `/v1/challenges/${played.challenge}`)).attempt).toBeNull();
  });
});

test('a hangman challenge with a word of its own ends with that word', async () => {
  setTime('2030-05-15T12:00:00Z');
  const [club, otter] = await group({}, 'Otter');
  const { id, board, links } = await makeChallenge(club, 'hangman', { word: 'hibou', language: 'fr' });
  const solve = (game) => otter.client.play(game, ...letters('hibou'));
  const won = await solve(await otter.client.deal('hangman', { challenge: id }));
  expect(won).toMatchObject({ score: 1, ranked: true, view: { roundsLeft: 0 } });
  expect((await read(otter, links.self)).attempt).toMatchObject({ status: 'over', score: 1 });
  expect(await solve(await otter.client.next(won))).toMatchObject({ score: 1, unrankedBecause: 'repeat-attempt' });
  expect(await rows(club, board)).toEqual(['1. Otter 1 in 0']);
});

describe('what a member writes', () => {
  const RUDE = 'sh1t happens';
  async function botAndMember() {
    const [club] = await group();
    await make(club, '/v1/players', { name: 'Otter', externalId: 'U1' });
    return [club, { client: signedIn(api, { ...club.headers, 'Parlour-Player': 'U1' }) }];
  }

  test.each([
    ['/v1/challenges', { kind: 'simon', title: RUDE }],
    ['/v1/challenges', { kind: 'hangman', title: 'Guess', options: { word: 'oh shit' } }],
    ['/v1/challenges', { kind: 'word-search', title: 'Find', options: { grid: ['shit', 'xxxx'], words: ['it'] } }],
    ['/v1/word-lists', { name: RUDE, words: ['otter'] }],
    ['/v1/word-lists', { name: 'Words', words: ['otter', 'shit'] }],
    ['/v1/word-lists', { name: 'Words', words: [{ text: 'otter', clue: RUDE }] }],
    ['/v1/word-lists/upload', 'otter\nshit\nheron'],
  ])("to %s as %j passes the filter of names, and the key's own does not", async (path, body) => {
    const [club, member] = await botAndMember();
    expect(refusal(await member.client.post(path, body))).toBe('422 name-not-allowed');
    expect((await club.client.post(path, body)).status).toBe(201);
  });

  test('is refused if it is too long to filter', async () => {
    const [club, member] = await botAndMember();
    const words = [...'abcdefghijklmnopqrst'].flatMap((one) => [...'abcdefghijklmnopqrst'].map((other) => one + other));
    const body = { name: 'Long', words: words.map((text) => ({ text, clue: 'long '.repeat(59) })) };
    expect(refusal(await member.client.post('/v1/word-lists', body))).toBe('413 too-large');
    await make(club, '/v1/word-lists', body);
  });

  test("is taken if it is polite, and cannot be made rude with the owner's token", async () => {
    const [club, member] = await botAndMember();
    const { links, ownerToken } = await makeChallenge(member, 'hangman', { wordList: (await makeList(member)).id });
    expect(refusal(await api.patch(links.self, { title: RUDE }, bearer(ownerToken)))).toBe('422 name-not-allowed');
    expect(bodyOf(await api.patch(links.self, { title: 'Week 13' }, bearer(ownerToken))).title).toBe('Week 13');
    expect(bodyOf(await club.client.patch(links.self, { title: RUDE })).title).toBe(RUDE);
  });
});
