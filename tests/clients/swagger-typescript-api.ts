import assert from 'node:assert/strict';
import { Api } from './generated/Api';
import { baseUrl, firstEvent } from './support';

// This generator puts an optional body after the query.
const api = new Api({ baseUrl }).v1;

const { data: dealt } = await api.newWhereIsIt();
const { data: hint } = await api.getWhereIsItHint(dealt.id);
// @ts-expect-error It is no move of another game.
void (() => api.playMemory(dealt.id, hint.move));
const { data: played } = await api.playWhereIsIt(dealt.id, hint.move);
const { data: history } = await api.getWhereIsItHistory(dealt.id);
assert.equal(played.view.board[hint.move.row][hint.move.col], history.items[0].result.color);

const event = await firstEvent<Awaited<ReturnType<typeof api.watchWhereIsIt>>['data']>(played.links.events);
assert.equal(event.view.turns, 1);

let { data: game } = await api.nextWhereIsItRound(dealt.id);
while (game.legalMoves?.[0]) game = (await api.playWhereIsIt(game.id, game.legalMoves[0])).data;
const { data: entered } = await api.enterWhereIsItScore(game.id, {}, { name: 'Otter' });
assert.ok(entered.highScore?.entryId && entered.view.hotSquare);

const { data: tried } = await api.uploadWordList('otter\nheron', { dryRun: true });
const { data: list } = await api.uploadWordList('otter\nheron', { name: 'River' });
assert.ok(tried.count === 2 && 'id' in list);

const { data: challenge } = await api.createChallenge({
  kind: 'hangman',
  title: 'River',
  options: { wordList: list.id },
});
const { data: attempt } = await api.newHangman({}, { challenge: challenge.id, players: [{ name: 'Otter' }] });
await api.playHangman(attempt.id, (await api.getHangmanHint(attempt.id)).data.move);
assert.equal((await api.getHistory(attempt.kind, attempt.id)).data.items.length, 1);
const { data: resigned } = await api.resign(challenge.kind, attempt.id);
assert.ok(resigned.kind === 'hangman' && resigned.view.answer);

console.log(`swagger-typescript-api: ${entered.message}`);
