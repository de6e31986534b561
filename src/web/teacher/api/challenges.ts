import { allPages, bearer, bodyOf, client, createOnce } from '../../api/client';
import type { Schemas } from '../../api/types';
import type { OwnClass } from './classes';
import { about, deletion, pageAbout } from './requests';

export function challengesOf(own: OwnClass) {
  return allPages((page) => client.GET('/v1/groups/{id}/challenges', pageAbout(own.id, own, page)));
}

export function createChallenge(own: OwnClass, body: Schemas['NewChallenge']) {
  return createOnce('challenge', (once) =>
    client.POST('/v1/challenges', { body, headers: { ...once, ...bearer(own.key) } }),
  );
}

export function readChallenge(own: OwnClass, id: string) {
  return bodyOf(client.GET('/v1/challenges/{id}', about(id, own)));
}

export function changeChallenge(own: OwnClass, id: string, body: Schemas['ChallengePatch']) {
  return bodyOf(client.PATCH('/v1/challenges/{id}', { ...about(id, own), body }));
}

export function deleteChallenge(own: OwnClass, id: string): Promise<void> {
  return deletion(client.DELETE('/v1/challenges/{id}', about(id, own)));
}

export function attemptsAt(own: OwnClass, id: string) {
  return allPages((page) => client.GET('/v1/challenges/{id}/attempts', pageAbout(id, own, page)));
}

export function standingsOf(own: OwnClass, id: string) {
  return allPages((page) => client.GET('/v1/challenges/{id}/leaderboard', pageAbout(id, own, page)));
}

export function deleteAttempt(own: OwnClass, id: string, attemptId: string): Promise<void> {
  const request = { params: { path: { id, attemptId } }, headers: bearer(own.key) };
  return deletion(client.DELETE('/v1/challenges/{id}/attempts/{attemptId}', request));
}

export function answerKeyOf(own: OwnClass, id: string) {
  return bodyOf(client.GET('/v1/challenges/{id}/answer-key', about(id, own)));
}
