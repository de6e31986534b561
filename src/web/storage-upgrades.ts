// Releases 1.0.0 and 1.1.0 stored an item for each game, kind or request. This gathers them into today's few.
import type { Address, Kind } from './api/types';
import type { NewGame } from './boards/board';
import { bestKey } from './game/best';
import { isStreak } from './game/series';
import { currentVisit } from './player/visit';
import { type GuestGame, PREFIX, recall, remember } from './storage';

const OLD_ITEM = /^(token|lastGame|setup|unanswered|signedOut|resultSeen|unsaved|best|daily|muted(?=:simon)):(.*)$/s;

type OldScore = Pick<GuestGame, 'id' | 'kind' | 'score' | 'nextId'> & { settled?: boolean };

export function upgradeStorage(): void {
  const items = oldItems();
  if (items.length === 0) return;
  const under = <Value>(topic: string) =>
    items.flatMap((item) => (item.topic === topic ? [[item.key, item.value] as [string, Value]] : []));

  // A guest's last game is under its kind, a player's under their id, and a try under its challenge and any name.
  const lastGames = under<string>('lastGame');
  const guestGames = lastGames.flatMap(([kind, id]) => (/^[a-z-]+$/.test(kind) ? { kind: kind as Kind, id } : []));
  const tries = lastGames.flatMap(([key, id]) => {
    const [, challenge, name] = /^([A-Z\d]{1,10})(?::(.*))?$/s.exec(key) ?? [];
    return challenge ? { challenge, id, name } : [];
  });
  const players = recall('players') ?? [];
  const oldScores = (under<OldScore[]>('unsaved')[0]?.[1] ?? []).reverse();
  const scores = oldScores.filter(({ settled }) => !settled);
  // A settled game was saved or forgotten. Only a streak that was saved under a name alone may go on as the guest's.
  const isDone = (game: Address) =>
    oldScores.some(({ id, settled }) => settled && id === game.id) && (players.length > 0 || !isStreak(game));
  const games = [
    ...guestGames.filter((game) => !isDone(game)).map((game) => scores.find(({ id }) => id === game.id) ?? game),
    ...scores.filter((score) => !guestGames.some(({ id }) => id === score.id)),
  ].map((game) => ({ ...game, isWorthResuming: !('score' in game) }));
  const bestsOf = (owner: string | null) =>
    Object.fromEntries(
      under<number>('best').flatMap(([key, best]) => {
        const [playerId, kind, options] = JSON.parse(key) as [string | null, Kind, unknown];
        return playerId === owner ? [[bestKey({ kind, options }), best]] : [];
      }),
    );

  const visit = currentVisit();
  remember('visit', {
    games: [...visit.games, ...games],
    seats: { ...Object.fromEntries(under<string>('token')), ...visit.seats },
    bests: { ...bestsOf(null), ...visit.bests },
  });
  remember(
    'players',
    players.map((player) => ({ ...player, bests: { ...bestsOf(player.id), ...player.bests } })),
  );
  remember('tries', [...(recall('tries') ?? []), ...tries.sort((one, other) => +!other.name - +!one.name)]);
  remember('setups', { ...Object.fromEntries(under<NewGame<Kind>>('setup')), ...recall('setups') });
  remember('requestKeys', { ...Object.fromEntries(under<string>('unanswered')), ...recall('requestKeys') });
  const viewers = ['', ...players.map(({ id }) => id)];
  const seen = under<string>('resultSeen').flatMap(([, id]) => viewers.map((viewer) => `${viewer} ${id}`));
  remember('resultsSeen', [...(recall('resultsSeen') ?? []), ...seen]);
  for (const [, muted] of under<boolean>('muted')) remember('muted', muted);
  for (const { name } of items) localStorage.removeItem(name);
}

function oldItems() {
  try {
    return Object.entries<string>(localStorage).flatMap(([name, text]) => {
      const [, topic, key = ''] = (name.startsWith(PREFIX) && OLD_ITEM.exec(name.slice(PREFIX.length))) || [];
      return topic ? { name, topic, key, value: JSON.parse(text) as unknown } : [];
    });
  } catch {
    return [];
  }
}
