import { Refusal } from '../refusal';
import { requireSeat } from './online';
import type { GameRecord } from './record';
import { nameOf, requireUnfinished, seatToMove } from './turns';
import type { Caller } from './types';

export function requireVersion({ version }: GameRecord, { versions }: Caller): void {
  if (versions === null || versions.includes(version)) return;
  throw new Refusal(
    'stale-version',
    `The game is now at version ${version}. Read it again, then send If-Match: "${version}".`,
  );
}

/** Anyone may watch. A token that holds no seat is refused all the same, so that its client finds out. */
export function requireWatcher(game: GameRecord, { token }: Caller): void {
  if (token !== null) requireSeat(game, token);
}

/** `seat` is null in a plain game, where the caller plays every seat. */
export function requireTurn(game: GameRecord, seat: number | null): void {
  requireUnfinished(game);
  if (game.status === 'waiting') {
    throw new Refusal('waiting-for-players', 'The game begins when every seat is taken. Pass on `online.joinCode`.');
  }
  if (seat !== null && seat !== seatToMove(game)) {
    throw new Refusal(
      'not-your-turn',
      `Wait for ${nameOf(game, seatToMove(game))} to move. \`links.events\` tells you when.`,
    );
  }
}
