import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bodyOf, useApi } from '../support/api';
import { query } from '../support/database';
import { makePlayer } from '../support/people';
import { letters } from '../support/players';

const api = useApi();
const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
afterAll(() => rmSync(folder, { recursive: true }));

// The words of each list share their letters, so the same guesses win any of them.
const OLD = ['stop', 'pots', 'tops', 'spot', 'post', 'opts'];
const NEW = ['lemon', 'melon'];

async function restartWith(words) {
  writeFileSync(join(folder, 'words.txt'), words.join('\n'));
  api.environment.WORD_LIST = join(folder, 'words.txt');
  await api.restart();
}

const answerOf = async (game) => (await api.resign(game)).view.answer;
const attempt = (kind, { id }, name) => api.deal(kind, { challenge: id, players: [{ name }] });
const create = async (kind, options?) => bodyOf(await api.post('/v1/challenges', { kind, title: 'T', options }), 201);

test('a challenge deals the same after WORD_LIST has changed', async () => {
  await restartWith(OLD);
  const [hangman, search] = [await create('hangman'), await create('word-search', { wordList: 'default' })];
  const deals = async (name) => [
    await answerOf(await attempt('hangman', hangman, name)),
    (await attempt('word-search', search, name)).view.grid,
  ];
  const before = await deals('Otter');
  await restartWith(NEW);
  expect(await deals('Heron')).toEqual(before);
  expect(NEW).toContain(await answerOf(await api.deal('hangman')));
});

test('a streak keeps its list, stays ranked and repeats nothing, and the next streak takes the new list', async () => {
  await restartWith(OLD);
  let game = await api.play(await api.deal('hangman'), ...letters('stop'));
  const answers = [game.view.answer];
  await restartWith(NEW);
  while (answers.length < OLD.length) {
    game = await api.play(await api.next(game), ...letters('stop'));
    answers.push(game.view.answer);
  }
  expect([answers.toSorted(), game.score, game.ranked]).toEqual([OLD.toSorted(), OLD.length, true]);

  const last = await api.next(game);
  expect(bodyOf(await api.post(last.links.hint)).reason).toContain('6 answers');
  expect(NEW).toContain(await answerOf(await api.next(last)));
});

test('a challenge of release 1.0.0, which names no list, keeps the default of the upgrade', async () => {
  const challenge = await create('hangman');
  await query(api.environment.DATABASE_URL, 'UPDATE "Challenge" SET "defaultList" = NULL');
  await restartWith(OLD);
  const before = await answerOf(await attempt('hangman', challenge, 'Otter'));
  await restartWith(NEW);
  expect(await answerOf(await attempt('hangman', challenge, 'Heron'))).toBe(before);
  expect([...OLD, ...NEW]).not.toContain(before);
});

test('an earlier default cannot be asked for by name', async () => {
  expect((await api.get('/v1/word-lists/default-first')).status).toBe(404);
});

test("hangman's daily puzzle is as long as a default list of fewer than five words", async () => {
  await restartWith(NEW);
  const { headers } = await makePlayer(api, 'Otter');
  expect((await api.deal('hangman', { daily: true }, headers)).options.rounds).toBe(NEW.length);
});
