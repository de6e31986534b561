import { setTimeout as sleep } from 'node:timers/promises';
import zlib from 'node:zlib';
import iconv from 'iconv-lite';
import { Quota } from '../../src/http/limits/quota';
import { WordListStore } from '../../src/store/word-lists';
import { refusal, useApi } from '../support/api';
import { useLimits } from '../support/limits';
import { startRequest } from '../support/raw-http';
import { eventually } from '../support/stream';

const KB = 1024;
const NEW = '/v1/games/memory/new';
const UPLOAD = '/v1/word-lists/upload';
const TIMEOUT = /^HTTP\/1.1 408 [^]*Connection: close[^]*"code":"timeout"/;
const padded = (text, bytes) => Buffer.from(text.padEnd(bytes));

afterEach(() => jest.restoreAllMocks());

describe('a JSON body', () => {
  const api = useApi();
  const json = '{"players":[{"name":"Zoé"}]}';
  const charset = (name) => ({ 'Content-Type': `application/json; charset=${name}` });
  const encoding = (name) => ({ 'Content-Encoding': name });
  const send = async (body, headers) => {
    const response = await fetch(api.server.url + NEW, { method: 'POST', body, headers, duplex: 'half' });
    return { status: response.status, body: await response.json() };
  };

  test.each([
    ['as utf8', json, charset('utf8')],
    ['as "UTF-8"', json, charset('"UTF-8"')],
    ['under a malformed type', json, { 'Content-Type': '=; note="; charset=none"; charset=' }],
    ['as Latin-1', iconv.encode(json, 'latin1'), charset('ISO-8859-1')],
    ['as UTF-16', iconv.encode(json, 'utf-16be', { addBOM: true }), charset('utf-16')],
    ['with a byte order mark', `\ufeff${json}`, {}],
    ['with gzip', zlib.gzipSync(json), encoding('GZIP')],
    ['with deflate', zlib.deflateSync(json), encoding('deflate')],
    ['with Brotli', zlib.brotliCompressSync(json), encoding('br')],
    ['at the limit, and longer for gzip', zlib.gzipSync(padded(json, 64 * KB - 1), { level: 0 }), encoding('gzip')],
    ['a byte at a time', ReadableStream.from([...Buffer.from(json)].map((byte) => Buffer.of(byte))), {}],
  ])('may be sent %s', async (_how, body, headers) => {
    expect((await send(body, headers)).body.players[0].name).toBe('Zoé');
  });

  test.each([
    ['in an unknown charset', json, charset('constructor'), '400 invalid-request'],
    ['in an unknown encoding', json, encoding('constructor'), '400 invalid-request'],
    ['cut short', zlib.gzipSync(json).subarray(0, 20), encoding('gzip'), '400 invalid-request'],
    ['that gunzips to too much', zlib.gzipSync(padded(json, 64 * KB)), encoding('gzip'), '413 too-large'],
    ['that is too much for Brotli', zlib.brotliCompressSync(padded(json, 64 * KB)), encoding('br'), '413 too-large'],
    ['too large, of no stated length', ReadableStream.from([padded(json, 64 * KB)]), {}, '413 too-large'],
  ])('is refused %s', async (_how, body, headers, expected) => {
    expect(refusal(await send(body, headers))).toBe(expected);
  });
});

describe('a slow body', () => {
  useLimits({ bodyTimeouts: { idleMs: 600, graceMs: 1000, minBytesPerSecond: 1000 } });
  const api = useApi();

  async function sendSlowly(body, bytesAtOnce, headers = {}) {
    const { socket, answer } = await startRequest(api.server.url, `POST ${NEW}`, {
      'Content-Length': body.length,
      ...headers,
    });
    for (let at = 0; at < body.length && socket.writable; at += bytesAtOnce) {
      socket.write(body.subarray(at, at + bytesAtOnce));
      await sleep(50);
    }
    return answer;
  }

  test.each([
    ['before it begins', { 'Content-Length': 9 }, ''],
    ['part of the way', { 'Content-Length': 9 }, '{'],
    ['between chunks', { 'Transfer-Encoding': 'chunked' }, '1\r\n{\r\n'],
    ['when it is too large already', { 'Content-Length': 99 * KB }, '{'],
  ])('gets 408 if it stalls %s', async (_when, headers, start) => {
    const { socket, answer } = await startRequest(api.server.url, `POST ${NEW}`, headers);
    socket.write(start);
    expect(await answer).toMatch(TIMEOUT);
  });

  test('gets 408 if it only trickles', async () => {
    expect(await sendSlowly(padded('{}', 200), 1)).toMatch(TIMEOUT);
  });

  test('is read if it keeps coming', async () => {
    expect(await sendSlowly(padded('{}', 30 * KB), KB, { Connection: 'close' })).toMatch(/^HTTP\/1.1 201/);
  });
});

describe('the memory for bodies', () => {
  useLimits({ bodyBytesPerAddress: 100 * KB, bodyBytesInAll: 200 * KB });
  const api = useApi({ TRUST_PROXY: '1' });
  const from = (last) => ({ 'X-Forwarded-For': `192.0.2.${last}` });
  const list = padded('otter\n', 100 * KB);
  const upload = async (last) => (await api.post(UPLOAD, list, from(last))).status;

  /** Resolves when the server holds all that the address may send. */
  async function stall(last) {
    const take = jest.spyOn(Quota.prototype, 'take').mockClear();
    const headers = { 'Content-Length': list.length, ...from(last) };
    const { socket } = await startRequest(api.server.url, `POST ${UPLOAD}`, headers);
    socket.write(list.subarray(1));
    await eventually(() => take.mock.calls.reduce((sum, [, bytes]) => sum + bytes, 0) >= list.length - 1);
    return socket;
  }

  test('is bounded for each address and for all, and never keeps a move out', async () => {
    const game = await api.deal('memory');
    const stalled = [await stall(1)];
    expect([await upload(1), await upload(2)]).toEqual([503, 201]);
    stalled.push(await stall(2));
    expect(await upload(3)).toBe(503);
    expect((await api.post(game.links.play, { card: 0 }, from(1))).status).toBe(200);

    for (const socket of stalled) socket.destroy();
    for (const last of [1, 2]) await eventually(async () => (await upload(last)) === 201);
  });

  test('counts what a body decompresses to, until it has been answered', async () => {
    const send = () => api.post(UPLOAD, zlib.gzipSync(list), { 'Content-Encoding': 'gzip', ...from(4) });
    let finishStoring;
    const storing = new Promise((resolve) => (finishStoring = resolve));
    const create = jest.spyOn(WordListStore.prototype, 'create').mockReturnValueOnce(storing);
    const first = send();
    await eventually(() => create.mock.calls.length === 1);
    expect(refusal(await send())).toBe('503 unavailable');
    finishStoring(true);
    expect([(await first).status, (await send()).status]).toEqual([201, 201]);
  });

  test('comes back from a request that was queued behind a stream when its client left', async () => {
    const { socket } = await startRequest(api.server.url, `GET ${(await api.deal('simon')).links.events}`);
    const create = jest.spyOn(WordListStore.prototype, 'create');
    socket.write(`POST ${UPLOAD} HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 192.0.2.5\r\n`);
    socket.write(`Content-Length: ${list.length}\r\n\r\n${list}`);
    await eventually(() => create.mock.calls.length === 1);
    expect(await upload(5)).toBe(503);
    socket.destroy();
    await eventually(async () => (await upload(5)) === 201);
  });
});
