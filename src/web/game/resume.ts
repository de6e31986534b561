import { ApiError } from '../api/client';
import * as games from '../api/games';
import type { Game, Kind, Schemas } from '../api/types';
import type { NewGame } from '../boards/board';
import { recall } from '../storage';
import { isWatching } from './seats';

/** Bots fill the other seats, so that a child alone can play at once. */
export function defaultSetup({ minPlayers }: Schemas['CatalogueItem']): NewGame<Kind> {
  return { players: Array.from({ length: minPlayers }, (_, seat) => (seat === 0 ? {} : { bot: 'easy' })) };
}

/** The game last played here under a kind or a challenge's id, if the server still has it. */
export async function lastGame(kind: Kind, key: string): Promise<Game | null> {
  const id = recall('lastGame', key);
  try {
    return id === undefined ? null : await games.read({ kind, id });
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  }
}

/** After a finished game comes its next round, which keeps the options and any streak. */
export async function resumeOrDeal(about: Schemas['CatalogueItem']): Promise<Game> {
  const last = await lastGame(about.kind, about.kind);
  if (last && last.status !== 'over' && !isWatching(last)) return last;
  return last && !last.online ? games.next(last) : games.deal(about.kind, defaultSetup(about));
}
