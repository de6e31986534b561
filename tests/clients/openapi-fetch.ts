import assert from 'node:assert/strict';
import createClient from 'openapi-fetch';
import type { components, operations, paths } from './generated/openapi-fetch';
import { baseUrl, firstEvent } from './support';

const api = createClient<paths>({ baseUrl });
const to = ({ id }: { id: string }) => ({ params: { path: { id } } });

async function dataOf<Data>(call: Promise<{ data?: Data; error?: components['schemas']['Problem'] }>): Promise<Data> {
  const { data, error } = await call;
  assert.ok(data, error?.detail);
  return data;
}

const dealt = await dataOf(api.POST('/v1/games/where-is-it/new'));
const hint = await dataOf(api.POST('/v1/games/where-is-it/{id}/hint', to(dealt)));
// @ts-expect-error It is no move of another game.
void (() => api.POST('/v1/games/memory/{id}/move', { ...to(dealt), body: hint.move }));
const played = await dataOf(api.POST('/v1/games/where-is-it/{id}/guess', { ...to(dealt), body: hint.move }));
const history = await dataOf(api.GET('/v1/games/where-is-it/{id}/history', to(dealt)));
assert.equal(played.view.board[hint.move.row][hint.move.col], history.items[0].result.color);

type Event = operations['watchWhereIsIt']['responses'][200]['content']['text/event-stream'];
assert.equal((await firstEvent<Event>(played.links.events)).view.turns, 1);

let game = await dataOf(api.POST('/v1/games/where-is-it/{id}/next', to(dealt)));
while (game.legalMoves?.[0]) {
  game = await dataOf(api.POST('/v1/games/where-is-it/{id}/guess', { ...to(game), body: game.legalMoves[0] }));
}
const entered = await dataOf(api.PUT('/v1/games/where-is-it/{id}/score', { ...to(game), body: { name: 'Otter' } }));
assert.ok(entered.highScore?.entryId && entered.view.hotSquare);

// openapi-fetch sends every body as JSON unless it is told otherwise.
const file = { body: 'otter\nheron', bodySerializer: String, headers: { 'Content-Type': 'text/plain' } };
const tried = await dataOf(api.POST('/v1/word-lists/upload', { ...file, params: { query: { dryRun: true } } }));
const list = await dataOf(api.POST('/v1/word-lists/upload', { ...file, params: { query: { name: 'River' } } }));
assert.ok(tried.count === 2 && 'id' in list);

const challenge = await dataOf(
  api.POST('/v1/challenges', { body: { kind: 'hangman', title: 'River', options: { wordList: list.id } } }),
);
const { id, kind } = await dataOf(
  api.POST('/v1/games/hangman/new', { body: { challenge: challenge.id, players: [{ name: 'Otter' }] } }),
);
const { move } = await dataOf(api.POST('/v1/games/hangman/{id}/hint', to({ id })));
await dataOf(api.POST('/v1/games/hangman/{id}/guess', { ...to({ id }), body: move }));
const moves = await dataOf(api.GET('/v1/games/{kind}/{id}/history', { params: { path: { kind, id } } }));
assert.equal(moves.items.length, 1);
const resigned = await dataOf(
  api.POST('/v1/games/{kind}/{id}/resign', { params: { path: { kind: challenge.kind, id } } }),
);
assert.ok(resigned.kind === 'hangman' && resigned.view.answer);

console.log(`openapi-fetch: ${entered.message}`);
