// A browser may clear the page's storage, so the server keeps a copy of the device's tokens in a cookie.
import { useEffect } from 'preact/hooks';
import { send } from '../api/client';
import { nullIf } from '../api/errors';
import { groupWith, playerWith } from '../api/players';
import { ROOT } from '../root';
import { recall, remember } from '../storage';
import { useLoaded } from '../ui/hooks';
import { currentPlayer, devicePlayers } from './session';

const MAX_TOKENS = 100;

let saving: Promise<unknown> = Promise.resolve();

/** Keeps the cookie up to date. False while the storage is being filled from it. */
export function useRestoreCookie(): boolean {
  const isRestored = recall('hasCookie') !== undefined;
  const { problem } = useLoaded(async () => isRestored || restore(), [isRestored]);
  useEffect(() => void saveTokens().catch(() => null), [isRestored, tokensBut(null)]);
  return isRestored || problem !== undefined;
}

/** To be awaited before a player or a class is taken off the device, so that the cookie cannot bring it back. */
export async function takeOutOfCookie(token: string): Promise<void> {
  await saveTokens(token);
}

/** The cookie's text. It begins with the present player's token, or with nothing if a guest is playing. */
function tokensBut(leaving: string | null): string {
  const current = currentPlayer()?.token;
  const all = [...(recall('taughtClasses') ?? []).map(({ key }) => key), ...devicePlayers().map(({ token }) => token)];
  const others = all.filter((token) => token !== current && token !== leaving).slice(0, MAX_TOKENS);
  return [current === leaving ? '' : (current ?? ''), ...others].join('.');
}

/** One at a time, so that an old list never overtakes a newer one. */
function saveTokens(leaving: string | null = null): Promise<unknown> {
  async function save() {
    const [tokens, hasCookie] = [tokensBut(leaving), recall('hasCookie')];
    // Storage that has just been cleared must not clear the cookie too.
    if (hasCookie === undefined || (tokens === '' && !hasCookie)) return;
    remember('hasCookie', true);
    await ask({ method: 'PUT', body: JSON.stringify({ tokens }), keepalive: true });
    if (tokens === '' && tokensBut(leaving) === '' && recall('hasCookie')) remember('hasCookie', false);
  }
  return (saving = saving.then(save, save));
}

async function restore(): Promise<void> {
  const answer = await ask({ method: 'POST' });
  const { tokens } = answer ? ((await answer.json()) as { tokens: string }) : { tokens: '' };
  const all = tokens.split('.');
  const [players, classes] = await Promise.all([
    Promise.all(all.filter((token) => token.startsWith('parlour_player_')).map(unlessBanned)),
    Promise.all(all.filter((token) => token.startsWith('parlour_group_')).map(classWith)),
  ]);
  remember('players', merged(devicePlayers(), players));
  remember('taughtClasses', merged(recall('taughtClasses') ?? [], classes));
  const current = players.find((player) => player?.token === all[0]);
  if (current && recall('currentPlayer') === undefined) remember('currentPlayer', current.id);
  remember('hasCookie', tokens !== '');
}

/** Null in a sandboxed frame, which has no cookies, or behind a proxy that hides the route. The page works without. */
async function ask(init: RequestInit): Promise<Response | null> {
  return origin === 'null' ? null : send(new Request(`${ROOT}/restore`, init)).catch(nullIf(403, 404, 405));
}

function unlessBanned(token: string) {
  return playerWith(token).catch(nullIf(403));
}

async function classWith(key: string) {
  const group = await groupWith(key);
  return group && { id: group.id, name: group.name, key, linkKept: false };
}

function merged<Thing extends { id: string }>(kept: Thing[], restored: (Thing | null)[]): Thing[] {
  return [...kept, ...restored.flatMap((thing) => (thing && !kept.some(({ id }) => id === thing.id) ? [thing] : []))];
}
