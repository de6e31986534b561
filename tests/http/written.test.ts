import { bodyOf, useApi } from '../support/api';
import { makeGroup, makeMember, signedIn } from '../support/people';

const api = useApi();
const WORDS = ['Wednesday', { text: 'der Bär', clue: 'Er brummt' }, 'fox'];
const WRITTEN = ['Wednesday', 'der Bär', 'fox'];
const upload = async (client, words = WORDS) =>
  bodyOf(await client.post('/v1/word-lists', { name: 'Week', words }), 201);

test('a list keeps its capitals beside its lower-case text, and counts its clues', async () => {
  const { id, ownerToken, entries } = await upload(api);
  const stored = bodyOf(await api.get(`/v1/word-lists/${id}/entries`, { Authorization: `Bearer ${ownerToken}` })).items;
  expect(stored).toEqual(entries);
  expect(stored.map(({ text, written, clue }) => [text, written, clue])).toEqual([
    ['wednesday', 'Wednesday', null],
    ['der bär', 'der Bär', 'Er brummt'],
    ['fox', 'fox', null],
  ]);
  expect(bodyOf(await api.get(`/v1/word-lists/${id}`))).toMatchObject({ count: 3, clueCount: 1 });
});

test.each([
  ['a list', async () => ({ wordList: (await upload(api, ['Wednesday'])).id })],
  ['a word of your own', () => ({ word: ' Wednesday ' })],
])('hangman from %s shows the capitals only once it is over', async (_, options) => {
  const game = await api.play(await api.deal('hangman', await options()), { letter: 'w' });
  expect(game.view).toMatchObject({ puzzle: 'w________', answer: null, written: null });
  expect(JSON.stringify(game)).not.toMatch(/ednesday/);
  const won = await api.play(game, { word: 'wednesday' });
  expect(won.view).toMatchObject({ answer: 'wednesday', written: 'Wednesday' });
  expect(won.message).toContain('Wednesday');
  expect((await api.get(won.links.self, { Accept: 'text/plain' })).text).toContain('W e d n e s d a y');
});

test.each([
  ['a list', async () => ({ wordList: (await upload(api, ['May', 'June'])).id })],
  ['a grid of your own', () => ({ grid: ['mayx', 'june'], words: ['May', 'June'] })],
])('word search from %s shows the capitals of the words that it shows', async (_, options) => {
  const game = await api.play(await api.deal('word-search', await options()), { word: 'may' });
  expect(game.view.words).toMatchObject([
    { word: 'may', written: 'May' },
    { word: null, written: null },
  ]);
  expect((await api.get(game.links.self, { Accept: 'text/plain' })).text).toContain('Found (*): May');
});

describe("a class's results", () => {
  async function set(kind, options) {
    const group = await makeGroup(api);
    const [key, pupil] = [signedIn(api, group.headers), signedIn(api, (await makeMember(api, group, 'Ada')).headers)];
    const request = { kind, title: 'Week', options: { wordList: (await upload(key)).id, ...options } };
    const { id, links } = bodyOf(await key.post('/v1/challenges', request), 201);
    const attempt = async () => bodyOf(await key.get(links.attempts)).items[0];
    return { key, pupil, links, attempt, game: await pupil.deal(kind, { challenge: id }) };
  }
  const answerOf = ({ view }) => WRITTEN.find(({ length }) => length === view.puzzle.length);

  test('name what is not found yet, whether the challenge is open, closed or opened again', async () => {
    const { key, pupil, links, attempt, game } = await set('word-search', { allWords: true });
    const begun = await pupil.play(game, { word: 'fox' });
    const left = { unfound: ['der bär', 'wednesday'], unfoundWritten: ['der Bär', 'Wednesday'] };
    expect(await attempt()).toMatchObject({ missed: [], missedWritten: [], ...left, gaveUp: false, rankedScore: null });
    bodyOf(await key.patch(links.self, { closesAt: '2020-01-01T00:00:00Z' }));
    expect(await attempt()).toMatchObject({ missed: left.unfound, missedWritten: left.unfoundWritten, ...left });
    bodyOf(await key.patch(links.self, { closesAt: null }));
    expect(await attempt()).toMatchObject({ missed: [], ...left });

    await pupil.resign(begun);
    expect(await attempt()).toMatchObject({
      missedWritten: left.unfoundWritten,
      unfound: [],
      gaveUp: true,
      rankedScore: 1,
    });
    expect(bodyOf(await pupil.get(links.self)).attempt).toMatchObject({ gaveUp: true, rankedScore: 1 });
  });

  test("give the board's score beside the whole one, and the capitals of earlier rounds' words", async () => {
    const { key, pupil, links, attempt, game } = await set('hangman', { rounds: 3 });
    const second = await pupil.next(await pupil.play(game, { word: answerOf(game) }));
    const third = await pupil.next(await pupil.resign(second));
    bodyOf(await pupil.post(third.links.hint));
    await pupil.play(third, { word: answerOf(third) });
    expect(await attempt()).toMatchObject({
      score: 2,
      rankedScore: 1,
      gaveUp: false,
      missedWritten: [answerOf(second)],
    });
    expect(bodyOf(await key.get(links.leaderboard)).items).toMatchObject([{ score: 1 }]);
  });

  test("keep an open daily puzzle's answers from the key", async () => {
    const group = await makeGroup(api);
    const pupil = signedIn(api, (await makeMember(api, group, 'Ada')).headers);
    const { challenge } = await pupil.deal('word-search', { daily: true });
    const { items } = bodyOf(await api.get(`/v1/challenges/${challenge}/attempts`, group.headers));
    expect(items).toMatchObject([{ missed: [], unfound: null, unfoundWritten: null }]);
  });
});

test('advises a bigger grid only where that can help', async () => {
  const { id } = await upload(api, ['fox', 'crocodile', 'a word too long for any grid at all']);
  const adviceFor = async (wordCount) =>
    bodyOf(await api.post('/v1/games/word-search/new', { wordList: id, size: 6, wordCount }), 422).message;
  expect(await adviceFor(2)).toContain('bigger grid');
  expect(await adviceFor(3)).not.toContain('bigger grid');
});
