// Touches each part of an installed server that needs a file or a dependency which packaging could leave behind.
import assert from 'node:assert/strict';
import { BUILT_IN_GAMES } from '../../src/games';
import { at } from '../../src/kit/arrays';
import type { GameOf } from '../../src/play/types';
import { ApiClient } from '../api-client';
import { describeExchange, get, post, problemCode, sendRequest, type Answer, type Request } from '../http';
import { playToEndWithCurl } from './curl-player';

async function expectStatus(url: string, request: Request, status: number): Promise<Answer> {
  const answer = await sendRequest(url, request);
  assert.equal(answer.status, status, describeExchange(request, answer));
  return answer;
}

export async function dealAndMove(url: string, kind: string, options: object = {}, move?: object): Promise<GameOf> {
  const dealt = JSON.parse((await expectStatus(url, post(`/v1/games/${kind}/new`, options), 201)).text) as GameOf;
  const played = await new ApiClient(url).play(dealt, move ?? at(dealt.legalMoves ?? [], 0));
  assert.ok(played.version > dealt.version, `A move in ${kind} changed nothing.`);
  return played;
}

async function checkGames(url: string): Promise<void> {
  const { paths } = await new ApiClient(url).json<{ paths: object }>('GET', '/openapi.json');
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
  const { found, listed } = at(lastMoves, 0).result as { found?: boolean; listed?: boolean };
  assert.deepEqual({ found, listed }, { found: true, listed: false }, 'A dictionary word was not found.');

  await dealAndMove(url, 'memory', { players: [{ name: 'Cassandra' }] });
  const refusal = await expectStatus(url, post('/v1/games/memory/new', { players: [{ name: 'shit' }] }), 422);
  assert.equal(problemCode(refusal), 'name-not-allowed');
}

async function checkPage(url: string, path: string): Promise<void> {
  const page = (await expectStatus(url, get(path), 200)).text;
  const assets = page.match(/(?<=(?:src|href)=["'])\/[^"']+/g) ?? [];
  assert.notEqual(assets.length, 0, `${path} loads nothing.`);
  for (const asset of assets) {
    const answer = await expectStatus(url, get(asset), 200);
    assert.doesNotMatch(answer.headers['content-type'] ?? '', /html/, `${asset} is a page.`);
    assert.notEqual(answer.text, '', `${asset} is empty.`);
  }
}

export async function smokeTest(url: string): Promise<void> {
  await checkGames(url);
  await checkWords(url);
  await checkPage(url, '/');
  await checkPage(url, '/docs');
}
