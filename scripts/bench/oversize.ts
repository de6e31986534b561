import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { range } from '../../src/kit/arrays';
import { sendRequest, type Headers, type Request } from '../http';
import { asMegabytes, asSeconds, atMost, sized, type Figure } from './figures';
import { peakMemory, withServer } from './harness';
import { workbookWithRows } from './waiting/material';
import { timed } from './workload';

type Body = string | Uint8Array;

const AT_ONCE = sized(4, 1);
const MB = 1_000_000;
const CELL = '<c t="inlineStr"><is><t>a</t></is></c>';

const to =
  (path: string, type: string) =>
  (body: Body, headers?: Headers): Request<Body> => ({
    method: 'POST',
    path,
    body,
    headers: { 'content-type': type, ...headers },
  });
const upload = to('/v1/word-lists/upload', 'application/octet-stream');
const json = to('/v1/word-lists', 'application/json');
const form = to('/v1/word-lists', 'application/x-www-form-urlencoded');
const words = (item: string, count: number) => json(`{"name":"a","words":[${`${item},`.repeat(count)}${item}]}`);
const wordOf = (index: number) =>
  index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit))) + 'a';

const INPUTS: Record<string, () => Request<Body>> = {
  'a file of 100 MB': () => upload(Buffer.alloc(100 * MB, 'a')),
  'a list of 300,000 words': () => upload(range(300_000).map(wordOf).join('\n')),
  'a call to MCP of 100 MB': () => to('/mcp', 'application/json')(Buffer.alloc(100 * MB, 'a')),
  '300 MB in gzip': () => upload(gzipSync(Buffer.alloc(300 * MB, 'a')), { 'content-encoding': 'gzip' }),
  'empty lines': () => upload('\n'.repeat(1.9 * MB)),
  'short lines': () => upload('a\n'.repeat(950_000)),
  'one line of commas': () => upload('a,'.repeat(950_000)),
  'one line of spaces': () => upload('ab '.repeat(600_000)),
  'one word': () => upload('a'.repeat(1.9 * MB)),
  'a long table': () => upload('a,b\n'.repeat(480_000)),
  'a wide table': () => upload(`${','.repeat(1000)}a\n`.repeat(1900)),
  'nested arrays': () => json('['.repeat(900_000) + ']'.repeat(900_000)),
  'JSON objects': () => words('{}', 600_000),
  'JSON numbers': () => words('1', 900_000),
  'JSON strings': () => words('"a"', 450_000),
  'JSON fields': () => json(JSON.stringify(Object.fromEntries(range(190_000).map((index) => [wordOf(index), 1])))),
  'a form of one field': () => form(`name=a${'&words=a'.repeat(230_000)}`),
  'a form of commas': () => form(`name=a&words=${'a,'.repeat(950_000)}`),
  'a form of many fields': () => form(range(100_000).map(wordOf).join('=1&')),
  'a JSON file': () => upload(`[${'{},'.repeat(600_000)}{}]`),
  'a workbook of 150 MB': () => upload(workbookWithRows(`<row>${CELL}</row>`.repeat(3 * MB))),
  'a workbook of 350,000 rows': () => upload(workbookWithRows(`<row>${CELL}</row>`.repeat(350_000))),
  'a workbook of empty cells': () => upload(workbookWithRows(`<row>${'<c/>'.repeat(4 * MB)}</row>`)),
  'a workbook with its last cell filled': () =>
    upload(workbookWithRows(`<row r="1048576">${CELL.replace('<c', '<c r="XFD1048576"')}</row>`)),
};

/** One server gets all the inputs, one kind after another, so the memory that one leaves behind counts too. */
export function measure(): Promise<Figure[]> {
  return withServer(async (server) => {
    const figures: Figure[] = [];
    for (const [name, make] of Object.entries(INPUTS).slice(0, sized(Infinity, 2))) {
      const request = make();
      const statuses = new Set<number>();
      const send = async () => statuses.add((await sendRequest(server.url, request)).status);
      const took = await timed(() => Promise.all(range(AT_ONCE).map(send)));
      assert.ok(Math.max(...statuses) < 500, `${name} made the server fail`);
      const peak = asMegabytes(peakMemory(server));
      figures.push({ name, value: `${[...statuses].join()} in ${asSeconds(took)}; peak so far ${peak}` });
    }
    return [...figures, atMost('peak memory', peakMemory(server), 400 * MB, asMegabytes)];
  });
}
