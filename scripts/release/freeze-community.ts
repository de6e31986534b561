import type { Challenge } from '../../src/contests/types';
import { at } from '../../src/kit/arrays';
import type { GroupWithKey, SignedInPlayer } from '../../src/people/types';
import type { ApiClient } from '../api-client';
import { recordAnswers } from './freeze-answers';
import { playOut } from './freeze-people';

const LIST = 'Lunes\nMartes\nMiércoles\nJueves\nViernes\n';
const HOUR_MS = 60 * 60 * 1000;

/** Makes a group with its own language, list and season, and one of each kind of contest. `nextDay` moves the clock. */
export async function createCommunity(anyone: ApiClient, nextDay: () => Date) {
  const group = await anyone.post<GroupWithKey>('/v1/groups', { name: 'Club', language: 'es', timeZone: '+05:30' });
  const key = anyone.withToken(group.key);
  const { id: wordList } = await key.post<{ id: string }>('/v1/word-lists/upload?name=Semana&language=es', LIST);
  await key.json('PATCH', '/v1/groups/mine', { wordList });
  const signUp = async (name: string) => {
    const { id, token } = await anyone.post<SignedInPlayer>('/v1/players', { name, code: group.joinCode });
    return { id, client: anyone.withToken(token) };
  };
  const [lynx, crane, mole] = [await signUp('Lince'), await signUp('Grulla'), await signUp('Topo')];
  for (const { client } of [lynx, mole]) await playOut(await client.deal('where-is-it', { daily: true }), [client]);

  const now = nextDay();
  await key.json('PATCH', `/v1/players/${mole.id}`, { banned: true });
  const times = { title: 'Viernes', opensAt: now, closesAt: new Date(now.getTime() + HOUR_MS) };
  const round = await key.post<Challenge>('/v1/challenges', { ...times, kind: 'hangman', live: true });
  const attempt = await lynx.client.deal('hangman', { challenge: round.id });
  const arena = await key.post<Challenge>('/v1/challenges', { ...times, kind: 'four-in-a-row' });
  await lynx.client.deal(arena.kind, { challenge: arena.id });
  const paired = await crane.client.deal(arena.kind, { challenge: arena.id });
  const seats = [lynx.client, crane.client];
  const match = await playOut(paired, seats, 3);
  const invited = await lynx.client.deal('tic-tac-toe', { online: true, players: [{}, { playerId: crane.id }] });

  const boards = [round, arena].map(({ links }) => links.leaderboard);
  const games = [attempt, match, invited].map(({ links }) => links.self);
  const answers = [
    ...(await recordAnswers(lynx.client, [...games, '/v1/players/me/stats', '/v1/leaderboards/season'])),
    ...(await recordAnswers(key, [
      ...['', '/players', '/challenges', '/events'].map((part) => `/v1/groups/mine${part}`),
      `/v1/word-lists/${wordList}/entries`,
      ...boards,
    ])),
  ];
  const sample = {
    key: key.headers,
    seats: seats.map(({ headers }) => headers),
    banned: { id: mole.id, headers: mole.client.headers },
    arena: { game: match.links.self, board: at(boards, 1) },
    round: { game: attempt.links.self, closesAt: round.closesAt },
    invited: invited.links.join,
  };
  return { sample, answers };
}
