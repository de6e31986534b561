import assert from 'node:assert/strict';
import * as api from './generated/hey-api';
import { client } from './generated/hey-api/client.gen';
import { baseUrl } from './support';

client.setConfig({ baseUrl });

async function dataOf<Data>(call: Promise<{ data?: Data; error?: api.Problem }>): Promise<Data> {
  const { data, error } = await call;
  assert.ok(data, error?.detail);
  return data;
}

const path = { id: (await dataOf(api.newWhereIsIt())).id };
const hint = await dataOf(api.getWhereIsItHint({ path }));
// @ts-expect-error It is no move of another game.
void (() => api.playMemory({ path, body: hint.move }));
const played = await dataOf(api.playWhereIsIt({ path, body: hint.move }));
const history = await dataOf(api.getWhereIsItHistory({ path }));
assert.equal(played.view.board[hint.move.row][hint.move.col], history.items[0].result.color);

const watching = new AbortController();
const { stream } = await api.watchWhereIsIt({ path, signal: watching.signal });
const event = await stream.next();
assert.ok(!event.done && event.value.view.turns === 1);
watching.abort();

let game = await dataOf(api.nextWhereIsItRound({ path }));
while (game.legalMoves?.[0])
  game = await dataOf(api.playWhereIsIt({ path: { id: game.id }, body: game.legalMoves[0] }));
const entered = await dataOf(api.enterWhereIsItScore({ path: { id: game.id }, body: { name: 'Otter' } }));
assert.ok(entered.highScore?.entryId && entered.view.hotSquare);

const tried = await dataOf(api.uploadWordList({ body: 'otter\nheron', query: { dryRun: true } }));
const list = await dataOf(api.uploadWordList({ body: 'otter\nheron', query: { name: 'River' } }));
assert.ok(tried.count === 2 && 'id' in list);

const challenge = await dataOf(
  api.createChallenge({ body: { kind: 'hangman', title: 'River', options: { wordList: list.id } } }),
);
const { id, kind } = await dataOf(api.newHangman({ body: { challenge: challenge.id, players: [{ name: 'Otter' }] } }));
const { move } = await dataOf(api.getHangmanHint({ path: { id } }));
await dataOf(api.playHangman({ path: { id }, body: move }));
assert.equal((await dataOf(api.getHistory({ path: { kind, id } }))).items.length, 1);
const resigned = await dataOf(api.resign({ path: { kind: challenge.kind, id } }));
assert.ok(resigned.kind === 'hangman' && resigned.view.answer);

console.log(`hey-api: ${entered.message}`);
