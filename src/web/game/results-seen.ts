// An online game can end while its player is away. The device notes which ends it has shown, and to whom.
import type { Game, Schemas } from '../api/types';
import { currentPlayer } from '../player/session';
import { recall, remember } from '../storage';
import { isCalledOff } from './seats';

const MAX_SEEN = 200;

type Ended = Game | Schemas['GameSummary'];

const markOf = ({ id }: Ended) => `${currentPlayer()?.id ?? ''} ${id}`;

export function isResultUnseen(game: Ended): boolean {
  const hasResult = Boolean(game.online) && game.status === 'over' && !isCalledOff(game);
  return hasResult && !recall('resultsSeen')?.includes(markOf(game));
}

export function noteResultSeen(game: Game): void {
  if (isResultUnseen(game))
    remember('resultsSeen', [markOf(game), ...(recall('resultsSeen') ?? [])].slice(0, MAX_SEEN));
}
