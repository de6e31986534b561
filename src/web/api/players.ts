import { currentPlayer, keepPlayer, updatePlayer } from '../player/session';
import type { DevicePlayer } from '../storage';
import { browserZone } from '../time-zone';
import { allPages, asPlayer, bearer, bodyOf, client, createOnce } from './client';
import { hasStatus, nullIf } from './errors';
import type { Kind, Schemas } from './types';

const RECENT_GAMES = 50;

/** A code as the server reads it, however it was copied down. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
}

export function lookUpCode(typed: string): Promise<Schemas['CodeTarget']> {
  return bodyOf(client.POST('/v1/codes/lookup', { body: { code: tidyCode(typed).slice(0, 80) } }));
}

export type NewPlayer = Pick<Schemas['NewPlayer'], 'name' | 'code'>;

/** Makes a player, or brings one from another device. This device keeps them. */
export async function createPlayer(body: NewPlayer): Promise<DevicePlayer> {
  const create = (timeZone?: string) =>
    createOnce(JSON.stringify(body), (headers) => client.POST('/v1/players', { body: { ...body, timeZone }, headers }));
  const { id, name, token, group } = await (body.code === undefined ? inOwnZone(create) : create());
  keepPlayer({ id, name, token, group });
  return { id, name, token, group };
}

/** The server may not know a zone that the browser does. */
export async function inOwnZone<Result>(ask: (timeZone?: string) => Promise<Result>): Promise<Result> {
  return ask(browserZone()).catch((error: unknown) => {
    if (hasStatus(error, 400) && error.problem?.errors?.some(({ pointer }) => pointer.endsWith('timeZone')))
      return ask();
    throw error;
  });
}

let zoneFollowed: { id: string; done: Promise<unknown> } | undefined;

/** Gives the player this device's time zone, once in each visit, before anything is asked about their days. */
export function followZone(): Promise<unknown> | undefined {
  const player = currentPlayer();
  if (player?.group !== null) return undefined;
  if (zoneFollowed?.id !== player.id) {
    const change = client.PATCH('/v1/players/{id}', { ...self(), body: { timeZone: browserZone() } });
    zoneFollowed = { id: player.id, done: change.catch(() => null) };
  }
  return zoneFollowed.done;
}

export async function classmates(): Promise<Schemas['MemberName'][]> {
  const params = { path: { id: 'mine' } };
  const all = await allPages((query) =>
    client.GET('/v1/groups/{id}/names', { params: { ...params, query }, headers: asPlayer() }),
  );
  return all.filter(({ id }) => id !== currentPlayer()?.id).sort((one, other) => one.name.localeCompare(other.name));
}

function self(token = currentPlayer()?.token) {
  return { params: { path: { id: 'me' } }, headers: bearer(token) };
}

/** Null if the token no longer works. */
export async function playerWith(token: string): Promise<DevicePlayer | null> {
  const profile = await bodyOf(client.GET('/v1/players/{id}', self(token))).catch(nullIf(401));
  return profile && { id: profile.id, name: profile.name, group: profile.group, token };
}

/** Takes a member's token or a group's key. Null if that no longer works. */
export function groupWith(token: string): Promise<Schemas['Group'] | null> {
  const request = { params: { path: { id: 'mine' } }, headers: bearer(token) };
  return bodyOf(client.GET('/v1/groups/{id}', request)).catch(nullIf(401));
}

/** Catches up with renamings and deletions, wherever they were made. */
export async function refreshPlayers(players: DevicePlayer[]): Promise<void> {
  const groups = new Map<string, ReturnType<typeof groupWith>>();
  await Promise.all(
    players.map(async ({ token }) => {
      // A banned player stays as they are known.
      const player = await playerWith(token).catch(nullIf(403));
      if (!player) return;
      if (player.group && !groups.has(player.group)) groups.set(player.group, groupWith(token));
      updatePlayer(player.id, { name: player.name, groupName: (await groups.get(player.group ?? ''))?.name });
    }),
  );
}

export async function renameSelf(name: string): Promise<void> {
  const renamed = await bodyOf(client.PATCH('/v1/players/{id}', { ...self(), body: { name } }));
  updatePlayer(renamed.id, { name: renamed.name });
}

export function deleteSelf() {
  // If its answer is lost, the repeat finds the token gone.
  return client.DELETE('/v1/players/{id}', self()).catch(nullIf(401));
}

export function makeDeviceCode() {
  return bodyOf(client.POST('/v1/players/{id}/codes', self()));
}

export async function ownStats(): Promise<Schemas['KindStats'][]> {
  return (await bodyOf(client.GET('/v1/players/{id}/stats', self()))).items;
}

function gamesPage(query: { kind?: Kind; unfinished?: boolean; limit: number; cursor?: string }) {
  return client.GET('/v1/players/{id}/games', { params: { path: { id: 'me' }, query }, headers: asPlayer() });
}

export function unfinishedGames(kind?: Kind): Promise<Schemas['GameSummary'][]> {
  return allPages((page) => gamesPage({ ...page, kind, unfinished: true }));
}

/** The newest first. */
export async function recentGames(kind?: Kind): Promise<Schemas['GameSummary'][]> {
  return (await bodyOf(gamesPage({ kind, limit: RECENT_GAMES }))).items;
}
