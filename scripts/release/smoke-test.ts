// Touches each part of an installed server that needs a file or a dependency which packaging could leave behind.
import assert from 'node:assert/strict';
import { BUILT_IN_GAMES } from '../../src/games';
import { playToEndWithCurl } from './curl-player';

interface Game {
  version: number;
  view: unknown;
  legalMoves: object[] | null;
  lastMoves: { result: { found?: boolean; listed?: boolean } }[];
  links: { self: string; play: string };
}

/** Sends a GET, or a POST if there is a body, and expects the status. */
async function send(url: string, status: number, body?: object): Promise<Response> {
  const request = body && { method: 'POST', body: JSON.stringify(body) };
  const answer = await fetch(url, { ...request, signal: AbortSignal.timeout(30_000) });
  if (answer.status !== status) assert.fail(`${url} gave ${answer.status}, not ${status}: ${await answer.text()}`);
  return answer;
}

export async function read<Body>(url: string, status = 200, body?: object): Promise<Body> {
  return (await (await send(url, status, body)).json()) as Body;
}

export async function dealAndMove(url: string, kind: string, options: object = {}, move?: object): Promise<Game> {
  const dealt = await read<Game>(`${url}/v1/games/${kind}/new`, 201, options);
  const played = await read<Game>(url + dealt.links.play, 200, move ?? dealt.legalMoves?.[0]);
  assert.ok(played.version > dealt.version, `A move in ${kind} changed nothing.`);
  return played;
}

async function checkGames(url: string): Promise<void> {
  const { paths } = await read<{ paths: object }>(`${url}/openapi.json`);
  for (const { kind } of BUILT_IN_GAMES) {
    assert.ok(`/v1/games/${kind}/new` in paths, `/openapi.json lacks ${kind}.`);
    await playToEndWithCurl(url, kind);
  }

  const duel = await dealAndMove(url, 'ultimate-tic-tac-toe', { players: [{}, { bot: 'hard' }] });
  assert.equal(duel.lastMoves.length, 2, 'The bot, which thinks in a worker thread, did not answer.');
}

async function checkWords(url: string): Promise<void> {
  const puzzle = { grid: ['catxxx', 'xxxxxx', 'quorum', 'xxxxxx', 'xxxxxx', 'xxxxxx'], words: ['cat'] };
  const { lastMoves } = await dealAndMove(url, 'word-search', puzzle, { word: 'quorum' });
  const { found, listed } = lastMoves[0]?.result ?? {};
  assert.deepEqual({ found, listed }, { found: true, listed: false }, 'A dictionary word was not found.');

  await dealAndMove(url, 'memory', { players: [{ name: 'Cassandra' }] });
  const refusal = await read<{ code: string }>(`${url}/v1/games/memory/new`, 422, { players: [{ name: 'shit' }] });
  assert.equal(refusal.code, 'name-not-allowed');
}

async function checkPage(url: string, path: string): Promise<void> {
  const page = await (await send(url + path, 200)).text();
  const assets = page.match(/(?<=(?:src|href)=["'])\/[^"']+/g) ?? [];
  assert.notEqual(assets.length, 0, `${path} loads nothing.`);
  for (const asset of assets) {
    const answer = await send(url + asset, 200);
    assert.doesNotMatch(answer.headers.get('content-type') ?? '', /html/, `${asset} is a page.`);
    assert.notEqual(await answer.text(), '', `${asset} is empty.`);
  }
}

export async function smokeTest(url: string): Promise<void> {
  await checkGames(url);
  await checkWords(url);
  await checkPage(url, '/');
  await checkPage(url, '/docs');
}
