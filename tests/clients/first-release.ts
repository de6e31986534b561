// A program written for release 1.0.0, with the checks that its looser types called for.
import assert from 'node:assert/strict';
import axios from 'axios';
import * as api from './generated/first-release';
import { baseUrl } from './support';

axios.defaults.baseURL = baseUrl;

async function dataOf<Data extends object>(call: Promise<{ data: Data | string }>): Promise<Data> {
  const { data } = await call;
  assert.ok(typeof data !== 'string');
  return data;
}

const dealt = await dataOf(api.newHangman({ wordList: 'animals' }));
const { move } = await dataOf(api.getHint('hangman', dealt.id));
assert.ok('letter' in move);
await api.playHangman(dealt.id, move);
assert.deepEqual((await dataOf(api.getHistory('hangman', dealt.id))).items[0].move, move);
assert.equal((await dataOf(api.resign('hangman', dealt.id))).status, 'over');
assert.match(String((await api.getHangman(dealt.id, { format: 'text' })).data), /Game over/);

let game = await dataOf(api.nextRound('where-is-it', (await dataOf(api.newWhereIsIt())).id));
assert.ok(game.kind === 'where-is-it');
while (game.legalMoves?.[0]) game = await dataOf(api.playWhereIsIt(game.id, game.legalMoves[0]));
const entered = await dataOf(api.enterScore('where-is-it', game.id, { name: 'Heron' }));
const { items } = await dataOf(api.getLeaderboard('where-is-it'));
assert.ok(items.some(({ id }) => id === entered.highScore?.entryId));

console.log(`1.0.0, by orval: ${entered.message}`);
