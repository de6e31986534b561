// A challenge's owner token is shown once, so it is kept on the device that made the challenge.
import { recall, remember } from '../storage';
import { bodyOf, bearer, client } from './client';
import type { Schemas } from './types';

export function ownChallenges(): Schemas['CreatedChallenge'][] {
  return recall('challenges', 'own') ?? [];
}

export async function createChallenge(body: Schemas['NewChallenge']) {
  const challenge = await bodyOf(client.POST('/v1/challenges', { body }));
  remember('challenges', 'own', [challenge, ...ownChallenges()]);
  return challenge;
}

export function readChallenge(id: string) {
  return bodyOf(client.GET('/v1/challenges/{id}', { params: { path: { id } } }));
}

export function challengeScores(id: string, cursor: string | undefined) {
  return bodyOf(client.GET('/v1/challenges/{id}/leaderboard', { params: { path: { id }, query: { cursor } } }));
}

export function removeEntry(id: string, ownerToken: string) {
  return bodyOf(client.DELETE('/v1/scores/{id}', { params: { path: { id } }, headers: bearer(ownerToken) }));
}
