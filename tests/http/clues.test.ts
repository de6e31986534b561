import { bodyOf, refusal, useApi } from '../support/api';

const api = useApi();

async function listId(text) {
  const response = await api.post('/v1/word-lists', { name: 'Week 1', words: text });
  return bodyOf(response, 201).id;
}

const drawn = async (game) => (await api.get(`${game.links.self}?format=text`)).text;
const OTTER = { text: 'otter', clue: 'An Otter swims.' };

test('hangman shows a clue only when asked, and never its answer', async () => {
  const wordList = await listId([OTTER]);
  const [plain, clued] = [
    await api.deal('hangman', { wordList }),
    await api.deal('hangman', { wordList, clues: true }),
  ];
  expect([plain, clued]).toMatchObject([
    { options: { clues: false }, view: { clue: null } },
    { options: { clues: true }, view: { clue: 'An ___ swims.' } },
  ]);
  expect(await drawn(clued)).toContain('Clue: An ___ swims.');
  expect(JSON.stringify(clued) + (await drawn(clued))).not.toMatch(/otter/i);
});

test('word search shows each clue beside its word', async () => {
  const wordList = await listId([OTTER, 'owl']);
  const game = await api.deal('word-search', { wordList, clues: true });
  expect(game.view.words).toEqual([
    { word: null, written: null, length: 3, clue: null, found: false },
    { word: null, written: null, length: 5, clue: 'An ___ swims.', found: false },
  ]);
  expect(await drawn(game)).toContain('To find:\n- ___(3)\n- _____(5): An ___ swims.\n');
  expect((await api.deal('word-search', { wordList })).view.words).toMatchObject([{ clue: null }, { clue: null }]);
});

test.each(['hangman', 'word-search'])('%s with clues is ranked only in a challenge', async (kind) => {
  expect((await api.deal(kind, { clues: true })).unrankedBecause).toBe('custom-options');
  const { id } = bodyOf(await api.post('/v1/challenges', { kind, title: 'Week 1', options: { clues: true } }), 201);
  expect((await api.deal(kind, { challenge: id, players: [{ name: 'Otter' }] })).ranked).toBe(true);
});

test('a whole word is played with an empty letter beside it', async () => {
  const { links } = await api.deal('hangman', { word: 'otter' });
  for (const body of [{}, { letter: '' }, { letter: 'o', word: 'otter' }]) {
    expect(refusal(await api.post(links.play, body))).toBe('400 invalid-request');
  }
  expect(bodyOf(await api.post(links.play, { word: 'other' })).view.guessesLeft).toBe(5);
  expect(refusal(await api.post(links.play, { word: 'Other' }))).toBe('422 already-guessed');
  expect(bodyOf(await api.post(links.play, { word: 'otter' })).players[0].outcome).toBe('won');
  expect(bodyOf(await api.get(links.history)).items).toMatchObject([
    { move: { letter: '', word: 'other' }, result: { letter: '', word: 'other', correct: false } },
    { move: { letter: '', word: 'otter' }, result: { letter: '', word: 'otter', correct: true } },
  ]);
});

test('a challenge holds its whole list for every pupil, or names the misfits before it is made', async () => {
  const options = { wordList: await listId(['cat', 'dog', 'hippopotamus']), allWords: true, backwards: false };
  const make = (more) =>
    api.post('/v1/challenges', { kind: 'word-search', title: 'Week 1', options: { ...options, ...more } });
  expect(bodyOf(await make({ size: 9 }), 422)).toMatchObject({ code: 'invalid-setup', misfits: ['hippopotamus'] });

  const { id } = bodyOf(await make({}), 201);
  const join = (name) => api.deal('word-search', { challenge: id, players: [{ name }] });
  const [one, other] = [await join('Otter'), await join('Owl')];
  expect(one.options).toMatchObject({ size: 12, wordCount: 3, allWords: true, backwards: false });
  expect(other.view).toEqual(one.view);
});
