// A challenge's owner token is shown once, so it is kept on the device that made the challenge.
import { recall, remember } from '../storage';
import { allPages, asPlayer, bearer, bodyOf, client } from './client';
import type { BoardQuery } from './leaderboards';
import type { Game, Kind, Schemas } from './types';

export function ownChallenges(): Schemas['CreatedChallenge'][] {
  return recall('challenges', 'own') ?? [];
}

export function readChallenge(id: string) {
  return bodyOf(client.GET('/v1/challenges/{id}', { params: { path: { id } }, headers: asPlayer() })).then(noteDaily);
}

export async function todaysPuzzles(): Promise<Schemas['Challenge'][]> {
  return (await bodyOf(client.GET('/v1/daily', { headers: asPlayer() }))).items;
}

export function todaysPuzzle(kind: Kind) {
  return bodyOf(client.GET('/v1/daily/{kind}', { params: { path: { kind } }, headers: asPlayer() })).then(noteDaily);
}

/** A game gives only its challenge's id, so the device notes which are daily puzzles. */
function noteDaily(challenge: Schemas['Challenge']): Schemas['Challenge'] {
  if (challenge.date !== null) remember('daily', challenge.kind, challenge.id);
  return challenge;
}

/** What a player calls the challenge that a game is part of. */
export function challengeNoun({ kind, challenge }: Game): string {
  return challenge === recall('daily', kind) ? 'daily puzzle' : 'challenge';
}

/** All those of the player's class. */
export function classChallenges(): Promise<Schemas['Challenge'][]> {
  return allPages((query) =>
    client.GET('/v1/groups/{id}/challenges', { params: { path: { id: 'mine' }, query }, headers: asPlayer() }),
  );
}

/** Its closing time may have passed since it was read. */
export function isClosed({ closed, closesAt }: Schemas['Challenge'], now: number): boolean {
  return closed || (closesAt !== null && now > Date.parse(closesAt));
}

export function challengeScores(id: string, query: BoardQuery) {
  const params = { path: { id }, query };
  return bodyOf(client.GET('/v1/challenges/{id}/leaderboard', { params, headers: asPlayer() }));
}

export function removeEntry(id: string, ownerToken: string) {
  return bodyOf(client.DELETE('/v1/scores/{id}', { params: { path: { id } }, headers: bearer(ownerToken) }));
}
