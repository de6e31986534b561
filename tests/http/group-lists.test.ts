import { bodyOf, refusal, useApi } from '../support/api';
import { letters } from '../support/players';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const { setTime, wait, nobody, group, read, rows } = timedGames(api);
// Any one of them is solved by the letters of another.
const WORDS = [
  'least',
  'slate',
  'stale',
  'steal',
  'tales',
  'tesla',
  'teals',
  'leats',
  'setal',
  'stela',
  'taels',
  'salet',
];

const makeList = async ({ client }, words = WORDS) =>
  bodyOf(await client.post('/v1/word-lists', { name: 'Ours', words }), 201);
const choose = ({ client }, wordList) => client.patch('/v1/groups/mine', { wordList });
const answerOf = async ({ client }, options?) =>
  (await client.resign(await client.deal('hangman', options))).view.answer;

async function withOwnList() {
  setTime('2030-06-05T12:00:00Z');
  const [club, otter] = await group({}, 'Otter');
  const list = await makeList(club);
  expect(bodyOf(await choose(club, list.id)).wordList).toBe(list.id);
  return { club, otter, list };
}

test("it is the members' default in both word games, and is ranked on their boards", async () => {
  const { club, otter, list } = await withOwnList();
  const won = await otter.client.play(await otter.client.deal('hangman'), ...letters('least'));
  expect(won).toMatchObject({ ranked: true, options: { wordList: list.id }, highScore: { rank: 1 } });
  expect(await rows(club, 'hangman?group=mine')).toEqual(['1. Otter 1 in 0']);

  const search = await otter.client.deal('word-search');
  expect(search.ranked).toBe(true);
  expect(WORDS).toContain((await otter.client.resign(search)).view.words[0].word);
  expect((await otter.client.deal('hangman', { wordList: list.id })).ranked).toBe(true);
  expect((await api.deal('hangman', { wordList: list.id })).ranked).toBe(false);
});

test('it feeds the dailies from the next one dealt', async () => {
  setTime('2030-06-05T12:00:00Z');
  const [club, otter] = await group({ wordList: 'animals' }, 'Otter');
  expect((await read(otter, '/v1/daily/hangman')).wordListName).toBe('Animals');
  bodyOf(await choose(club, (await makeList(club)).id));
  expect(WORDS).not.toContain(await answerOf(otter, { daily: true }));
  wait(86_400);
  expect(WORDS).toContain(await answerOf(otter, { daily: true }));
});

test('it is in use until the group lets it go', async () => {
  const { club, otter, list } = await withOwnList();
  expect(refusal(await club.client.delete(`/v1/word-lists/${list.id}`))).toBe('409 in-use');
  const won = await otter.client.play(await otter.client.deal('hangman'), ...letters('least'));
  bodyOf(await choose(club, null));
  expect(await otter.client.next(won)).toMatchObject({ ranked: true, options: { wordList: list.id } });
  bodyOf(await club.client.delete(`/v1/word-lists/${list.id}`), 204);
  expect((await otter.client.deal('hangman')).options.wordList).toBe('default');
});

test('a game that it does not suit keeps the usual list', async () => {
  const [club, otter] = await group({}, 'Otter');
  const { id } = await makeList(club, ['a stitch in time saves nine, or so they say']);
  bodyOf(await choose(club, id));
  expect((await otter.client.deal('hangman')).options.wordList).toBe(id);
  expect(await otter.client.deal('word-search', { daily: true })).toMatchObject({
    ranked: true,
    options: { wordList: 'everything' },
  });
});

test("it must be built in, or the group's own", async () => {
  const [[club], [other]] = [await group({}), await group({})];
  for (const id of [(await makeList(nobody)).id, (await makeList(other)).id, 'no-such-list']) {
    expect(refusal(await choose(club, id))).toBe('422 invalid-setup');
    expect(refusal(await api.post('/v1/groups', { name: 'Class 5', wordList: id }))).toBe('422 invalid-setup');
  }
});
