import { ApiError } from '../api/client';
import { backOffMs } from '../api/connection';
import { play, read } from '../api/games';
import type { Game, MoveRequest } from '../api/types';

/** A fault of the server's may be there to stay, unlike a lost connection, and all else waits behind the move. */
const MAX_TRIES = 4;

/** Plays a move, trying again if the server fails. Gives null if it keeps failing, and throws a refusal. */
export async function sendMove(game: Game, move: MoveRequest): Promise<Game | null> {
  for (let failures = 0; failures < MAX_TRIES; failures++) {
    try {
      if (failures > 0) {
        await new Promise((resume) => setTimeout(resume, backOffMs(failures - 2)));
        // The server may have failed after it had made the move.
        const current = await read(game);
        if (current.version > game.version) return current;
      }
      return await play(game, move);
    } catch (error) {
      if (!(error instanceof ApiError && error.status >= 500)) throw error;
    }
  }
  return null;
}
