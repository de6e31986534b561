import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../../src/kit/arrays';
import type { GameOf, Hint } from '../../../src/play/types';
import { Connection } from '../connection';
import { EMOJI_NAMES, fullList, workbookOf } from './material';

/** Prepares a fresh server, and gives the work during which another player's moves are timed. That may tell how it went. */
type Chore = (url: string) => Promise<() => Promise<unknown>>;

const PUPILS = 30;
const LARGE_GROUP = 1000;
/** The search spends its whole budget on this, and seldom finds room. */
const TOO_TIGHT = { size: 12, wordCount: 42, wordList: 'animals' };
const FULLEST = { size: 20, wordCount: 100 };
const TIGHT_DEALS = 50;

async function post<Answer>(url: string, path: string, body?: object, token?: string): Promise<Answer> {
  const connection = await Connection.open(url);
  return connection.json<Answer>('POST', path, body, token).finally(() => connection.close());
}

async function succeed(url: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, init);
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}

async function upload(url: string, body: string | Uint8Array): Promise<string> {
  const init = { method: 'POST', headers: { 'Content-Type': 'application/octet-stream' }, body: Buffer.from(body) };
  return (JSON.parse(await succeed(`${url}/v1/word-lists/upload`, init)) as { id: string }).id;
}

async function classOf(url: string, size: number): Promise<{ key: string; tokens: string[] }> {
  const group = await post<{ key: string; joinCode: string }>(url, '/v1/groups', { name: 'Class' });
  const tokens: string[] = [];
  while (tokens.length < size) {
    const pupil = { name: `Otter ${1000 + tokens.length}`, code: group.joinCode };
    tokens.push((await post<{ token: string }>(url, '/v1/players', pupil)).token);
  }
  return { key: group.key, tokens };
}

/** Every member has won the group's challenge. */
async function largeGroup(url: string): Promise<{ challenge: string; headers: Record<string, string> }> {
  const { key, tokens } = await classOf(url, LARGE_GROUP);
  const { id } = await post<{ id: string }>(url, '/v1/challenges', { kind: 'where-is-it', title: 'Hunt' }, key);
  let moves: object[] | undefined;
  const win = async (token: string) => {
    let game = await post<GameOf>(url, '/v1/games/where-is-it/new', { challenge: id }, token);
    const played: object[] = [];
    for (const move of moves ?? game.legalMoves ?? []) {
      game = await post<GameOf>(url, game.links.play, move, token);
      played.push(move);
      if (game.status === 'over') break;
    }
    // Everyone has the same deal, so the first to play finds the square for all.
    moves = played.slice(-1);
  };
  for (const token of tokens) await win(token);
  return { challenge: id, headers: { Authorization: `Bearer ${key}` } };
}

async function dealAndHint(url: string, wordList: string): Promise<void> {
  for (const kind of ['hangman', 'word-search']) {
    const { links } = await post<GameOf>(url, `/v1/games/${kind}/new`, { wordList });
    await post<Hint<object, GameOf>>(url, links.hint);
  }
}

async function dealTightGrids(url: string): Promise<string> {
  const statuses = await Promise.all(
    range(TIGHT_DEALS).map(async (deal) => {
      await sleep(100 * deal);
      const response = await fetch(`${url}/v1/games/word-search/new`, {
        method: 'POST',
        body: JSON.stringify(deal % 2 ? TOO_TIGHT : FULLEST),
      });
      await response.arrayBuffer();
      return response.status;
    }),
  );
  const count = (status: number) => statuses.filter((each) => each === status).length;
  if (count(201) + count(422) + count(503) < TIGHT_DEALS) throw new Error(`Answered ${statuses.join(' ')}`);
  return `${count(201)} dealt, ${count(422)} found no room, ${count(503)} turned away`;
}

export const CHORES: Record<string, Chore> = {
  // Shows what the machine and its disk add by themselves.
  'does nothing else': () => Promise.resolve(() => sleep(5000)),

  'reads a list of 100,000 words': (url) => {
    const file = fullList('text').join('\n');
    return Promise.resolve(() => upload(url, file).then(() => undefined));
  },

  'reads them from JSON': (url) => {
    const body = JSON.stringify({ name: 'Words', words: fullList('JSON') });
    const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': randomUUID() };
    return Promise.resolve(() =>
      succeed(`${url}/v1/word-lists`, { method: 'POST', headers, body }).then(() => undefined),
    );
  },

  'reads them from an .xlsx file': (url) => {
    const file = workbookOf(fullList('workbook'));
    return Promise.resolve(() => upload(url, file).then(() => undefined));
  },

  'deals and hints from four such lists in turn': async (url) => {
    const lists: string[] = [];
    for (const list of range(4)) lists.push(await upload(url, fullList(`list ${list}`).join('\n')));
    return async () => {
      for (const list of [...lists, ...lists, ...lists]) await dealAndHint(url, list);
    };
  },

  [`sets a word search of 100 words, and deals it to ${PUPILS} pupils at once`]: async (url) => {
    const { key, tokens } = await classOf(url, PUPILS);
    return async () => {
      const challenge = { kind: 'word-search', title: 'Week 12', options: FULLEST };
      const { id } = await post<{ id: string }>(url, '/v1/challenges', challenge, key);
      await Promise.all(tokens.map((token) => post(url, '/v1/games/word-search/new', { challenge: id }, token)));
    };
  },

  [`deals ${TIGHT_DEALS} tight word searches, ten a second`]: (url) => Promise.resolve(() => dealTightGrids(url)),

  'checks six names made of emoji': (url) =>
    Promise.resolve(() => post(url, '/v1/games/memory/new', { players: EMOJI_NAMES.map((name) => ({ name })) })),

  'writes the CSV of 1,000 attempts': async (url) => {
    const { challenge, headers } = await largeGroup(url);
    return () => succeed(`${url}/v1/challenges/${challenge}/attempts?format=csv`, { headers }).then(() => undefined);
  },
};
