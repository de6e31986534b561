import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../../src/kit/arrays';
import type { GroupWithKey } from '../../../src/people/types';
import type { CreatedWordList } from '../../../src/words/types';
import { ApiClient } from '../../api-client';
import { post, sendRequest } from '../../http';
import { EMOJI_NAMES, fullList, workbookOf } from './material';
import { sized } from '../figures';

/**
 * Prepares a fresh server, and gives the work during which another player's moves are timed. If that work gives a
 * string, it is printed beside the figures.
 */
type Chore = (url: string) => Promise<() => Promise<unknown>>;

const PUPILS = 30;
const LARGE_GROUP = sized(1000, 5);
/** So many words seldom fit, so the grid's generator tries for as long as it may. */
const TOO_TIGHT = { size: 12, wordCount: 42, wordList: 'animals' };
const FULLEST = { size: 20, wordCount: 100 };

async function upload(url: string, file: string | Uint8Array): Promise<CreatedWordList> {
  return new ApiClient(url).post('/v1/word-lists/upload', file, { 'Content-Type': 'application/octet-stream' });
}

async function classOf(url: string, size: number): Promise<{ teacher: ApiClient; pupils: ApiClient[] }> {
  const anyone = new ApiClient(url);
  const { key, joinCode } = await anyone.post<GroupWithKey>('/v1/groups', { name: 'Class' });
  const tokens = await anyone.signUp(size, joinCode);
  return { teacher: anyone.withToken(key), pupils: tokens.map((token) => anyone.withToken(token)) };
}

/** Every member has won the group's challenge. */
async function largeGroup(url: string): Promise<{ challenge: string; teacher: ApiClient }> {
  const { teacher, pupils } = await classOf(url, LARGE_GROUP);
  const { id } = await teacher.post<{ id: string }>('/v1/challenges', { kind: 'where-is-it', title: 'Hunt' });
  let moves: object[] | undefined;
  const win = async (pupil: ApiClient) => {
    let game = await pupil.deal('where-is-it', { challenge: id });
    const played: object[] = [];
    for (const move of moves ?? game.legalMoves ?? []) {
      game = await pupil.play(game, move);
      played.push(move);
      if (game.status === 'over') break;
    }
    // Everyone has the same deal, so the first to play finds the square for all.
    moves = played.slice(-1);
  };
  for (const pupil of pupils) await win(pupil);
  return { challenge: id, teacher };
}

async function dealAndHint(url: string, wordList: string): Promise<void> {
  const client = new ApiClient(url);
  for (const kind of ['hangman', 'word-search']) await client.hint(await client.deal(kind, { wordList }));
}

async function dealTightGrids(url: string, deals: number, gapMs: number): Promise<string> {
  const statuses = await Promise.all(
    range(deals).map(async (deal) => {
      await sleep(gapMs * deal);
      return (await sendRequest(url, post('/v1/games/word-search/new', deal % 2 ? TOO_TIGHT : FULLEST))).status;
    }),
  );
  const count = (status: number) => statuses.filter((each) => each === status).length;
  if (count(201) + count(422) + count(503) < deals) throw new Error(`Answered ${statuses.join(' ')}`);
  return `${count(201)} dealt, ${count(422)} found no room, ${count(503)} turned away`;
}

export const CHORES: Record<string, Chore> = {
  // Shows what the machine and its disk add by themselves.
  'does nothing else': () => Promise.resolve(() => sleep(sized(5000, 50))),

  'reads a list of 100,000 words': (url) => {
    const file = fullList('text').join('\n');
    return Promise.resolve(() => upload(url, file));
  },

  'reads them from JSON': (url) => {
    const body = JSON.stringify({ name: 'Words', words: fullList('JSON') });
    const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': randomUUID() };
    return Promise.resolve(() => new ApiClient(url).post('/v1/word-lists', body, headers));
  },

  'reads them from an .xlsx file': (url) => {
    const file = workbookOf(fullList('workbook'));
    return Promise.resolve(() => upload(url, file));
  },

  'deals and hints from four such lists in turn': async (url) => {
    const lists: string[] = [];
    for (const list of range(4)) lists.push((await upload(url, fullList(`list ${list}`).join('\n'))).id);
    return async () => {
      for (const list of [...lists, ...lists, ...lists]) await dealAndHint(url, list);
    };
  },

  [`sets a word search of 100 words, and deals it to ${PUPILS} pupils at once`]: async (url) => {
    const { teacher, pupils } = await classOf(url, PUPILS);
    return async () => {
      const challenge = { kind: 'word-search', title: 'Week 12', options: FULLEST };
      const { id } = await teacher.post<{ id: string }>('/v1/challenges', challenge);
      await Promise.all(pupils.map((pupil) => pupil.deal('word-search', { challenge: id })));
    };
  },

  'deals 50 tight word searches, ten a second': (url) => Promise.resolve(() => dealTightGrids(url, sized(50, 2), 100)),

  'deals 30 tight word searches at once': (url) => Promise.resolve(() => dealTightGrids(url, sized(30, 2), 0)),

  'loads the dictionary, for the first bonus word': async (url) => {
    const client = new ApiClient(url);
    const game = await client.deal('word-search', { grid: ['cat', 'god'], words: ['cat'] });
    return () => client.play(game, { word: 'dog' });
  },

  "gives out a long list's entries": async (url) => {
    const { id, ownerToken } = await upload(url, fullList('entries').join('\n'));
    return () =>
      new ApiClient(url)
        .withToken(ownerToken)
        .text('GET', `/v1/word-lists/${id}/entries`)
        .then(() => undefined);
  },

  'deletes a player after a long list, and purges its files': async (url) => {
    await upload(url, fullList('purge').join('\n'));
    const [token = ''] = await new ApiClient(url).signUp(1);
    return () =>
      new ApiClient(url)
        .withToken(token)
        .text('DELETE', '/v1/players/me')
        .then(() => undefined);
  },

  "plays a module's hard bot, in four games at once": (url) => {
    const client = new ApiClient(url);
    const playOut = async () => {
      let game = await client.deal('four-in-a-row', { players: [{}, { bot: 'hard' }] });
      while (game.status === 'playing') game = await client.play(game, game.legalMoves?.[0] ?? {});
    };
    return Promise.resolve(() => Promise.all(range(sized(4, 1)).map(playOut)));
  },

  'checks six names made of emoji': (url) =>
    Promise.resolve(() => new ApiClient(url).deal('memory', { players: EMOJI_NAMES.map((name) => ({ name })) })),

  'writes the CSV of 1,000 attempts': async (url) => {
    const { challenge, teacher } = await largeGroup(url);
    return () => teacher.text('GET', `/v1/challenges/${challenge}/attempts?format=csv`).then(() => undefined);
  },
};
