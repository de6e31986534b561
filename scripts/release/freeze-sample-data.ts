import { BUILT_IN_GAMES } from '../../src/games';
import type { HangmanTypes } from '../../src/games/hangman/types';
import type { SimonTypes } from '../../src/games/simon/types';
import { at } from '../../src/kit/arrays';
import type { GameOf } from '../../src/play/types';
import { BUILT_IN_LISTS } from '../../src/words/built-in';
import type { ApiClient } from '../api-client';
import { bearer } from '../http';
import { recordAnswers } from './freeze-answers';
import { createCommunity } from './freeze-community';
import { createPeople } from './freeze-people';

type Simon = GameOf<SimonTypes>;
type Hangman = GameOf<HangmanTypes>;

const WORDS = ['piñata', 'jardín', 'montaña', 'estrella', 'caballo'];
const seatHeaders = (game: GameOf) => bearer(game.online?.token ?? '');

/** Stores some of everything. Gives what tests/releases needs to play on, and the answers that it must still get. */
export async function createSampleData(client: ApiClient, nextDay: () => Date): Promise<object> {
  const community = await createCommunity(client, nextDay);
  const underWay = await gamesUnderWay(client);
  const online = await onlineGame(client);
  const retry = await keyedMove(client);
  const streak = await hangmanStreak(client);
  const wordList = await uploadedList(client);
  const challenge = await attemptedChallenge(client);
  const ranked = await simonScoring(client, 2);
  const unclaimed = await lose(client, await simonScoring(client, 1));
  const claimed = await client.claim(await lose(client, await simonScoring(client, 3)), 'Zoë');
  const resigned = await client.post<GameOf>((await client.deal('where-is-it')).links.resign);

  const games = [
    ...[...underWay, ranked, unclaimed, claimed, resigned].map(({ links }) => links.self),
    ...[online.game, retry.game, streak.firstRound, streak.game, wordList.game, challenge.finished, challenge.game],
  ];
  const paths = [
    ...games.flatMap((path) => [path, path.replace(/state$/, 'history')]),
    ...['simon', 'simon?period=day', 'hangman'].map((board) => `/v1/leaderboards/${board}`),
    `/v1/word-lists/${wordList.id}`,
    `/v1/challenges/${challenge.id}`,
    `/v1/challenges/${challenge.id}/leaderboard`,
  ];
  const people = await createPeople(client);
  const answers = [...(await recordAnswers(client, paths)), ...people.answers, ...community.answers];
  for (const headers of online.seats) answers.push(...(await recordAnswers(client, [online.game], headers)));
  const scores = { ranked: ranked.links.self, unclaimed: unclaimed.links.self };
  return {
    games,
    online,
    retry,
    streak,
    wordList,
    challenge,
    scores,
    people: people.sample,
    community: community.sample,
    answers,
  };
}

/** One of each kind, and one against a bot. Each has had a hint, which leaves a plan in the sliding puzzle. */
async function gamesUnderWay(client: ApiClient): Promise<GameOf[]> {
  const setups: [kind: string, options: object][] = [
    ...BUILT_IN_GAMES.map(({ kind }): [string, object] => [kind, { seed: 'frozen' }]),
    ['memory', { seed: 'frozen', pairs: 6, players: [{ bot: 'medium' }, { name: 'Otter' }] }],
  ];
  const games = [];
  for (const [kind, options] of setups) {
    const game = await client.deal(kind, options);
    games.push(await client.play(game, await client.hint(game)));
  }
  return games;
}

async function onlineGame(client: ApiClient) {
  const dealt = await client.deal('tic-tac-toe', { online: true, secondsPerMove: 60 });
  const joined = await client.post<GameOf>(dealt.links.join, { code: dealt.online?.joinCode, name: 'Heron' });
  await client.play(joined, { row: 1, col: 1 }, seatHeaders(dealt));
  return { game: dealt.links.self, seats: [seatHeaders(dealt), seatHeaders(joined)] };
}

async function keyedMove(client: ApiClient) {
  const request = { move: { row: 0, col: 0 }, headers: { 'Idempotency-Key': 'first-move' } };
  const dealt = await client.deal('tic-tac-toe', { players: [{}, { bot: 'hard' }] });
  const { links, lastMoves } = await client.play(dealt, request.move, request.headers);
  return { game: links.self, ...request, lastMoves };
}

/** One round won and entered, and the second under way, with the guesses that will win it. */
async function hangmanStreak(client: ApiClient) {
  const first = await identifySaying(client, await client.deal<HangmanTypes>('hangman', { wordList: 'sayings' }));
  for (const move of first.winningMoves) await client.play(first.game, move);
  const { links, highScore } = await client.claim(first.game, 'Otter');
  const { game, winningMoves } = await identifySaying(client, await client.post<Hangman>(links.next));
  return { firstRound: links.self, game: game.links.self, winningMoves, entryId: highScore?.entryId };
}

/** A hint would unrank the streak, but the shapes of the sayings are distinct enough to do without. */
async function identifySaying(client: ApiClient, game: Hangman): Promise<{ game: Hangman; winningMoves: object[] }> {
  const { puzzle, guessed } = game.view;
  const fitting = BUILT_IN_LISTS.filter(({ id }) => id === 'sayings')
    .flatMap(({ entries }) => entries.map(({ text }) => text))
    .filter((text) => text.replace(/[a-z]/g, (letter) => (guessed.includes(letter) ? letter : '_')) === puzzle);
  const left = [...new Set(at(fitting, 0).match(/[a-z]/g))].filter((letter) => !guessed.includes(letter));
  const winningMoves = left.map((letter) => ({ letter }));
  if (fitting.length === 1) return { game, winningMoves };
  return identifySaying(client, await client.play(game, at(winningMoves, 0)));
}

async function uploadedList(client: ApiClient) {
  const path = '/v1/word-lists/upload?name=Semana+12&language=es';
  const { id } = await client.post<{ id: string }>(path, WORDS.join('\n'));
  const game = await client.play(await client.deal('hangman', { wordList: id }), { letter: 'a' });
  return { id, words: WORDS, game: game.links.self };
}

/** One attempt finished, and one under way that was dealt with a key. */
async function attemptedChallenge(client: ApiClient) {
  const setup = { kind: 'simon', title: 'Week 12' };
  const { id, ownerToken } = await client.post<{ id: string; ownerToken: string }>('/v1/challenges', setup);
  const finished = await lose(client, await simonScoring(client, 2, { challenge: id, players: [{ name: 'Otter' }] }));
  const options = { challenge: id, players: [{ name: 'Heron' }] };
  const headers = { 'Idempotency-Key': 'first-attempt' };
  const game = await client.deal('simon', options, headers);
  return { id, ownerToken, finished: finished.links.self, game: game.links.self, options, headers };
}

async function simonScoring(client: ApiClient, score: number, options?: object): Promise<Simon> {
  let game = await client.deal<SimonTypes>('simon', options);
  for (let done = 0; done < score; done++) game = await client.play(game, { buttons: game.view.sequence });
  return game;
}

function lose(client: ApiClient, game: Simon): Promise<Simon> {
  return client.play(game, { buttons: [game.view.sequence[0] === 'red' ? 'blue' : 'red'] });
}
