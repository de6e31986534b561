import { rulesOf } from '../games/catalogue';
import { Refusal } from '../refusal';
import type { GameRecord } from './record';
import type { Caller } from './types';

export function requireGame(game: GameRecord | null, kind: string): GameRecord {
  if (game?.kind === kind) return game;
  const { title } = rulesOf(kind);
  throw new Refusal('not-found', `No game of ${title} has this id. Deal one with POST /v1/games/${kind}/new.`);
}

export function requireVersion({ version }: GameRecord, { versions }: Caller): void {
  if (versions === null || versions.includes(version)) return;
  throw new Refusal(
    'stale-version',
    `The game is now at version ${version}. Read it again, then send If-Match: "${version}".`,
  );
}
