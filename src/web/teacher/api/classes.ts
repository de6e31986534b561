// A class is a group. Its key is shown once, so it is kept on each device that has made or opened the class.
import { allPages, bearer, bodyOf, client, createOnce } from '../../api/client';
import { nullIf } from '../../api/errors';
import type { Schemas } from '../../api/types';
import { EVERYTHING, forgetClassLists } from '../../api/word-lists';
import { language } from '../../language';
import { takeOutOfCookie } from '../../player/restore';
import { type OwnClass, recall, remember } from '../../storage';
import { forgetDrafts } from '../parts/drafts';
import { about, deletion, pageAbout } from './requests';

export type { OwnClass };

export function ownClasses(): OwnClass[] {
  return recall('taughtClasses') ?? [];
}

function keep(own: OwnClass): OwnClass {
  remember('taughtClasses', [...ownClasses().filter(({ id }) => id !== own.id), own]);
  return own;
}

export function updateOwnClass(id: string, changes: Partial<OwnClass>): void {
  const updated = ownClasses().map((own) => (own.id === id ? { ...own, ...changes } : own));
  remember('taughtClasses', updated);
}

export function forgetClass({ id }: OwnClass): void {
  const others = ownClasses().filter((own) => own.id !== id);
  remember('taughtClasses', others);
  forgetClassLists(id);
  forgetDrafts(id);
}

export async function takeOffDevice(own: OwnClass): Promise<void> {
  await takeOutOfCookie(own.key);
  forgetClass(own);
}

/** It takes the page's language, and outside English that language's words. */
export async function createClass(asked: Schemas['NewGroup'], adminToken: string | undefined): Promise<OwnClass> {
  const body = { ...asked, language: language.tag, wordList: language.tag === 'en' ? null : EVERYTHING };
  const group = await createOnce('class', (once) =>
    client.POST('/v1/groups', { body, headers: { ...once, ...bearer(adminToken) } }),
  );
  return keep({ id: group.id, name: group.name, key: group.key, linkKept: false });
}

export async function openClass(key: string): Promise<OwnClass> {
  const { id, name } = await bodyOf(client.GET('/v1/groups/{id}', about('mine', { key })));
  return keep({ id, name, key, linkKept: true });
}

/** Null if its key does not work: it has been deleted, or was given a new key, which this device may now have. */
export async function readClass(own: OwnClass): Promise<Schemas['Group'] | null> {
  const group = await bodyOf(client.GET('/v1/groups/{id}', about(own.id, own))).catch(nullIf(401));
  if (group) updateOwnClass(own.id, { name: group.name });
  // The answer that held the new key may have been lost with a closed page.
  else if (recall('requestKeys')?.[renewalOf(own)]) await renewKey(own).catch(nullIf(401));
  return group;
}

export function changeClass(own: OwnClass, body: Schemas['GroupPatch']) {
  return bodyOf(client.PATCH('/v1/groups/{id}', { ...about(own.id, own), body }));
}

export function renewJoinCode(own: OwnClass) {
  return bodyOf(client.POST('/v1/groups/{id}/join-code', about(own.id, own)));
}

/** The old key stops working, so the new one must be saved as the first was. */
export async function renewKey(own: OwnClass): Promise<void> {
  const { params, headers } = about(own.id, own);
  const { key } = await createOnce(renewalOf(own), (once) =>
    client.POST('/v1/groups/{id}/key', { params, headers: { ...headers, ...once } }),
  );
  updateOwnClass(own.id, { key, linkKept: false });
}

function renewalOf({ id }: OwnClass): string {
  return `key of ${id}`;
}

export async function deleteClass(own: OwnClass): Promise<void> {
  // The key goes with the class.
  await deletion(client.DELETE('/v1/groups/{id}', about(own.id, own)), 401);
  forgetClass(own);
}

export async function pupilsOf(own: OwnClass): Promise<Schemas['PlayerProfile'][]> {
  const pupils = await allPages((page) => client.GET('/v1/groups/{id}/players', pageAbout(own.id, own, page)));
  return pupils.sort((one, other) => one.name.localeCompare(other.name));
}

export function renamePupil(own: OwnClass, id: string, name: string) {
  return bodyOf(client.PATCH('/v1/players/{id}', { ...about(id, own), body: { name } }));
}

export function removePupil(own: OwnClass, id: string): Promise<void> {
  return deletion(client.DELETE('/v1/players/{id}', about(id, own)));
}

export function createDeviceCode(own: OwnClass, id: string) {
  return bodyOf(client.POST('/v1/players/{id}/codes', about(id, own)));
}
