import { currentPlayer, devicePlayers, keepPlayer, switchPlayer } from '../player/session';
import type { DevicePlayer } from '../storage';
import { allPages, asPlayer, bearer, bodyOf, client, createOnce } from './client';
import type { Schemas } from './types';

/** A code as the server reads it, however it was copied down. */
export function tidyCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase();
}

type NewPlayer = Pick<Schemas['NewPlayer'], 'name' | 'code'>;

/** Makes a player, or brings one from another device. This device keeps them. */
export async function createPlayer(body: NewPlayer): Promise<DevicePlayer> {
  const { id, name, token, group } = await createOnce(JSON.stringify(body), (headers) =>
    client.POST('/v1/players', { body, headers }),
  );
  const joined = body.name !== undefined && body.code !== undefined && { joinCode: tidyCode(body.code) };
  const player = { id, name, token, group, ...joined };
  keepPlayer(player);
  return player;
}

export async function signIn(body: NewPlayer): Promise<void> {
  switchPlayer((await createPlayer(body)).id);
}

function self() {
  return { params: { path: { id: 'me' } }, headers: asPlayer() };
}

export async function renameSelf(name: string): Promise<void> {
  const player = currentPlayer();
  const renamed = await bodyOf(client.PATCH('/v1/players/{id}', { ...self(), body: { name } }));
  if (player) keepPlayer({ ...player, name: renamed.name });
}

export function deleteSelf() {
  return bodyOf(client.DELETE('/v1/players/{id}', self()));
}

export function makeDeviceCode() {
  return bodyOf(client.POST('/v1/players/{id}/codes', self()));
}

export async function ownStats(): Promise<Schemas['KindStats'][]> {
  return (await bodyOf(client.GET('/v1/players/{id}/stats', self()))).items;
}

export function ownGames(status: Schemas['GameStatus']): Promise<Schemas['GameSummary'][]> {
  return allPages((page) =>
    client.GET('/v1/players/{id}/games', {
      params: { path: { id: 'me' }, query: { ...page, status } },
      headers: asPlayer(),
    }),
  );
}

/** Catches up with a teacher who has renamed the player or the class. */
export async function refreshPlayer(): Promise<void> {
  const { token, group } = currentPlayer() ?? {};
  if (token === undefined) return;
  const headers = bearer(token);
  const [{ name }, ownGroup] = await Promise.all([
    bodyOf(client.GET('/v1/players/{id}', { params: { path: { id: 'me' } }, headers })),
    group ? bodyOf(client.GET('/v1/groups/{id}', { params: { path: { id: group } }, headers })) : undefined,
  ]);
  const player = devicePlayers().find((each) => each.token === token);
  if (player) keepPlayer({ ...player, name, groupName: ownGroup?.name });
}
