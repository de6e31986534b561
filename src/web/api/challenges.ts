import { recall } from '../storage';
import { allPages, asPlayer, bearer, bodyOf, client } from './client';
import type { BoardQuery } from './leaderboards';
import { followZone, inOwnZone } from './players';
import type { Kind, Schemas } from './types';

/** Those that release 1.0.0 made on this device, with their owner's tokens. */
export function ownChallenges(): Schemas['CreatedChallenge'][] {
  return recall('challenges') ?? [];
}

export function readChallenge(id: string) {
  return bodyOf(client.GET('/v1/challenges/{id}', { params: { path: { id } }, headers: asPlayer() }));
}

export async function todaysPuzzles(): Promise<Schemas['Challenge'][]> {
  await followZone();
  const ask = (timeZone?: string) =>
    bodyOf(client.GET('/v1/daily', { params: { query: { timeZone } }, headers: asPlayer() }));
  return (await inOwnZone(ask)).items;
}

export async function todaysPuzzle(kind: Kind) {
  await followZone();
  return inOwnZone((timeZone) =>
    bodyOf(client.GET('/v1/daily/{kind}', { params: { path: { kind }, query: { timeZone } }, headers: asPlayer() })),
  );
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
