import { BUILT_IN_GAMES } from '../../src/games';
import { catalogueOf, TAGS } from '../../src/text/languages';
import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { fullGame, playOnline } from '../support/online';
import { makeGroup, makeMember, signedIn } from '../support/people';
import { X_WINS } from '../support/players';
import { watch } from '../support/stream';
import { TEXT } from '../support/text';

const api = useApi({ RATE_LIMIT: '0' });
const spanish = useSecondApi(api, { DEFAULT_LANGUAGE: 'es-MX' });
const animals = useSecondApi(api, { WORD_LIST: 'animals-fr' });

const reading = (language) => ({ 'Accept-Language': language });
const textOf = (tag, key) => catalogueOf(tag).texts.get(key);

test('the languages are listed, each under its own name', async () => {
  const { items } = bodyOf(await api.get('/v1/languages'));
  expect(items.map(({ tag }) => tag).sort()).toEqual(['ar', 'de', 'en', 'es', 'fr', 'pt']);
  expect(items).toContainEqual({ tag: 'ar', name: 'العربية', direction: 'rtl' });
  expect(items).toContainEqual({ tag: 'de', name: 'Deutsch', direction: 'ltr' });
});

test("an answer is in the first that there is of ?lang=, Accept-Language, the group's and the server's", async () => {
  const group = await makeGroup(api, { language: 'de-AT' });
  const { headers: member } = await makeMember(api, group, 'Otter');
  expect(group.language).toBe('de');
  for (const [server, query, headers, tag] of [
    [spanish, '?lang=fr', { ...member, ...reading('pt') }, 'fr'],
    [spanish, '?lang=tlh', { ...member, ...reading('nl, fr;q=0, pt-BR;q=0.8, en;q=0.5') }, 'pt'],
    [spanish, '', { ...member, ...reading('*') }, 'de'],
    [spanish, '', reading('nl'), 'es'],
    [api, '', {}, 'en'],
  ]) {
    const { body, headers: given } = await server.get(`/v1/games${query}`, headers);
    expect([given['content-language'], body.items[0].title]).toEqual([tag, textOf(tag, 'ticTacToe.title')]);
    expect(given.vary).toContain('Accept-Language');
  }
  expect(refusal(await api.patch('/v1/groups/mine', { language: 'tlh' }, group.headers))).toBe('400 invalid-request');
});

test('two players read one game, its stream and its history each in their own', async () => {
  const { game, seats } = await fullGame(api, 'tic-tac-toe');
  const [french, german] = [
    await watch(api, game, reading('fr')),
    await watch(api, { links: { events: `${game.links.events}?lang=de` } }),
  ];
  expect((await french.next()).players[0].label).toBe(textOf('fr', 'seat.player').replace('{number}', 1));
  expect((await german.next()).players[0].label).toBe(textOf('de', 'seat.player').replace('{number}', 1));
  for (const stream of [french, german]) stream.close();
  await playOnline(api, game, seats, ...X_WINS);
  for (const tag of ['es', 'pt']) {
    const won = textOf(tag, 'ticTacToe.won').replace('{winner}', 'X');
    expect((await api.read(game, reading(tag))).message).toBe(won);
    expect(bodyOf(await api.get(game.links.history, reading(tag))).items.at(-1).message).toBe(won);
  }
});

test("an error's message is the reader's, and its detail English", async () => {
  const ask = (headers) => api.get('/v1/games/memory/none/state', headers);
  const { body, headers } = await ask(reading('pt'));
  expect([body.message, body.detail, headers['content-language']]).toEqual([
    textOf('pt', 'game.notFound'),
    (await ask()).body.detail,
    'pt',
  ]);
  expect((await ask({ ...reading('pt'), ...TEXT })).text).toContain(body.message);
});

test('a name in the other direction is set apart from its sentence', async () => {
  const greeting = async (name, tag) => (await api.deal('tic-tac-toe', { name }, reading(tag))).message;
  expect(await greeting('ليلى', 'en')).toBe('\u2068ليلى\u2069 goes first. Pick a square!');
  expect(await greeting('Otter', 'ar')).toContain('\u2068Otter\u2069');
  expect(await greeting('Otter', 'en')).toBe('Otter goes first. Pick a square!');
});

describe.each(TAGS.slice(1))('in %s', (tag) => {
  const client = () => signedIn(api, reading(tag));

  test.each(BUILT_IN_GAMES.map(({ kind }) => kind))(
    '%s has the same deal, and nothing of it is told in English',
    async (kind) => {
      const [own, english] = [await client().deal(kind, { seed: 'same' }), await api.deal(kind, { seed: 'same' })];
      expect(own.view).toEqual(english.view);
      const told = async (asker, game) => {
        const { move, reason } = bodyOf(await asker.post(game.links.hint));
        const played = await asker.play(game, move);
        const ended = played.status === 'over' ? played : await asker.resign(played);
        return [game.message, reason, played.message, ended.message];
      };
      const [inOwn, inEnglish] = [await told(client(), own), await told(api, english)];
      expect(inOwn.filter((text) => inEnglish.includes(text) || /undefined|NaN|[{}]/.test(text))).toEqual([]);
      const { text } = await client().get(own.links.self, TEXT);
      expect(text).toContain(`Accept-Language: ${tag}`);
      expect(text).not.toMatch(/Game over|\ufffd/);
    },
  );

  test.each(['hangman', 'word-search'])('%s is ranked from its own words', async (kind) => {
    const { items } = bodyOf(await api.get(`/v1/word-lists?language=${tag}`));
    expect(new Set(items.map(({ language }) => language))).toEqual(new Set([tag]));
    for (const { id } of items)
      expect(await api.deal(kind, { wordList: id })).toMatchObject({ ranked: true, options: { language: tag } });
  });
});

test("a daily's title, its lines to share, a CSV's headings and a list's report are the reader's", async () => {
  api.time = Date.parse('2030-06-05T12:00:00Z');
  const group = await makeGroup(api, { language: 'fr' });
  const otter = signedIn(api, (await makeMember(api, group, 'Otter')).headers);
  const { share } = await otter.resign(await otter.deal('simon', { daily: true }));
  const daily = bodyOf(await otter.get('/v1/daily/simon'));
  const board = bodyOf(await otter.get(daily.links.leaderboard));
  for (const text of [share, daily.title, board.title]) expect(text).toContain('5 juin 2030');
  const csv = (await api.get(`${daily.links.attempts}?format=csv`, group.headers)).text;
  expect(csv.split('\r\n')[0]).toContain(textOf('fr', 'csv.name'));
  const report = bodyOf(await api.post('/v1/word-lists/upload?dryRun=true', 'chat\nchien\n123', group.headers));
  expect(report.readAs).toContain(textOf('fr', 'readAs.lines'));
});

test("the default words are those of the server's language, or the built-in list that WORD_LIST names", async () => {
  const languageOf = async (server, kind) => (await server.deal(kind, {}, reading('de'))).options.language;
  expect([await languageOf(spanish, 'hangman'), await languageOf(spanish, 'word-search')]).toEqual(['es', 'es']);
  expect([await languageOf(animals, 'hangman'), await languageOf(animals, 'word-search')]).toEqual(['fr', 'en']);
  expect((await spanish.deal('word-search')).ranked).toBe(true);
});
