import { currentPlayer, devicePlayers, keepPlayer, switchPlayer } from '../player/session';
import { bearer, bodyOf, client, withLastingKey } from './client';
import type { Schemas } from './types';

/** A code as the server reads it, however it was copied down. */
export function tidyCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase();
}

/** Makes a player, or brings one from another device, and has them play here. */
export async function signIn(body: Pick<Schemas['NewPlayer'], 'name' | 'code'>): Promise<void> {
  const { id, name, token, group } = await withLastingKey(body, (headers) =>
    bodyOf(client.POST('/v1/players', { body, headers })),
  );
  const joined = body.name !== undefined && body.code !== undefined && { joinCode: tidyCode(body.code) };
  keepPlayer({ id, name, token, group, ...joined });
  switchPlayer(id);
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
