import { at } from '../../src/kit/arrays';
import type { DeviceCode, GroupWithKey, SignedInPlayer } from '../../src/people/types';
import type { GameOf } from '../../src/play/types';
import type { ApiClient } from '../api-client';
import { recordAnswers } from './freeze-answers';

const LIST = 'word,clue\notter,Swims on its back\nheron,Stands in the river\nbadger,Digs a sett\n';
/** Enough to put a player on the board of ratings. */
const RATED_GAMES = 5;

/** Makes a group with two members, a player outside it, and one of everything that they can store. */
export async function createPeople(anyone: ApiClient): Promise<{ sample: object; answers: object[] }> {
  const creation = {
    body: { name: 'Class 4', timeZone: 'Europe/Lisbon' },
    headers: { 'Idempotency-Key': 'the-first-group-of-all' },
  };
  const group = await anyone.post<GroupWithKey>('/v1/groups', creation.body, creation.headers);
  const key = anyone.withToken(group.key);
  const signUp = async (by: ApiClient, body: object) =>
    anyone.withToken((await by.post<SignedInPlayer>('/v1/players', body)).token);
  const otter = await signUp(anyone, { name: 'Otter', code: group.joinCode });
  const heron = await signUp(key, { name: 'Heron', externalId: 'chat-17' });
  const stoat = await signUp(anyone, { name: 'Stoat' });

  const { code } = await otter.post<DeviceCode>('/v1/players/me/codes');
  await playOut(await stoat.deal('where-is-it'), [stoat]);
  await playOut(await otter.deal('where-is-it', { daily: true }), [otter]);
  const homework = await setHomework(key, otter);
  for (let played = 0; played < RATED_GAMES; played++) await playOut(await matched(otter, heron), [otter, heron]);
  const match = await playOut(await matched(otter, heron), [otter, heron], 2);
  const waiting = await otter.deal('ultimate-tic-tac-toe', { match: true });
  const erased = await gameOfDeletedPlayer(stoat, await signUp(anyone, { name: 'Vole' }));

  const own = ['', '/stats', '/games'].map((part) => `/v1/players/me${part}`);
  const answers = [
    ...(await recordAnswers(stoat, [...own, '/v1/leaderboards/where-is-it?by=player&period=week', erased])),
    ...(await recordAnswers(otter, [...own, '/v1/daily', match.links.self, waiting.links.self, ...homework.games])),
    ...(await recordAnswers(key, [
      ...['', '/players', '/challenges', '/word-lists'].map((part) => `/v1/groups/mine${part}`),
      `/v1/leaderboards/rating-tic-tac-toe?group=${group.id}`,
      `/v1/word-lists/${homework.wordList}/entries`,
      ...homework.challenges.flatMap((id) => ['', '/attempts', '/answer-key'].map((to) => `/v1/challenges/${id}${to}`)),
    ])),
  ];
  const sample = {
    creation,
    group,
    otter: otter.headers,
    heron: { ...key.headers, 'Parlour-Player': 'chat-17' },
    stoat: stoat.headers,
    code,
    homework,
    match: match.links.self,
    waiting: waiting.links.self,
  };
  return { sample, answers };
}

/** Two challenges on a list with clues, each with an attempt under way. */
async function setHomework(key: ApiClient, pupil: ApiClient) {
  const { id: wordList } = await key.post<{ id: string }>('/v1/word-lists/upload?name=Week+12', LIST);
  const setups = [
    { kind: 'hangman', options: { wordList, rounds: 3, clues: true }, move: { word: 'stoat' } },
    { kind: 'word-search', options: { wordList, allWords: true, clues: true }, move: null },
  ];
  const [challenges, games]: [string[], string[]] = [[], []];
  for (const { kind, options, move } of setups) {
    const { id } = await key.post<{ id: string }>('/v1/challenges', { kind, title: 'Week 12', options });
    const game = await pupil.deal(kind, { challenge: id });
    if (move) await pupil.play(game, move);
    challenges.push(id);
    games.push(game.links.self);
  }
  return { wordList, challenges, games };
}

async function matched(first: ApiClient, second: ApiClient): Promise<GameOf> {
  await first.deal('tic-tac-toe', { match: true });
  return second.deal('tic-tac-toe', { match: true });
}

async function gameOfDeletedPlayer(staying: ApiClient, leaving: ApiClient): Promise<string> {
  const { links, online } = await staying.deal('tic-tac-toe', { online: true });
  await leaving.post(links.join, { code: online?.joinCode });
  await leaving.text('DELETE', '/v1/players/me');
  return links.self;
}

export async function playOut(game: GameOf, seats: ApiClient[], maxMoves = Infinity): Promise<GameOf> {
  for (let moves = 0; moves < maxMoves && game.seatToMove !== null; moves++) {
    game = await at(seats, game.seatToMove).play(game, at(game.legalMoves ?? [], 0));
  }
  return game;
}
