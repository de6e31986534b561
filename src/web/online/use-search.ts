import { useLayoutEffect, useRef } from 'preact/hooks';
import { nullIf } from '../api/errors';
import { deal, withdraw } from '../api/games';
import type { Game, Kind } from '../api/types';
import { routes } from '../routes';
import { useRefreshed } from '../ui/hooks';
import { useWatched } from './use-watched';

/** A search ends after one move's time unless it is asked for again. */
const RENEWAL_MS = 20_000;
/** For when this device has asked a moment before the server opens. */
export const EARLY_RETRY_MS = 300;

/** Looks for an opponent, and opens the game. It lasts as long as its screen, so nobody is matched with someone who has gone. */
export function useSearch(kind: Kind, request: { match: true } | { challenge: string }, token: string) {
  const search = useRef<{ game?: Game; isLeft?: boolean; hasBegun?: boolean }>({}).current;

  function callOff({ game, hasBegun } = search) {
    if (game && !hasBegun && game.status !== 'over' && game.lastMoves.length === 0) withdraw(game, token);
  }

  async function ask(): Promise<Game | null> {
    // Nobody is looking, and another tab may have changed who is playing.
    if (document.hidden) return search.game ?? null;
    const game = await deal(kind, request).catch(nullIf(409));
    if (game && search.isLeft) callOff({ ...search, game });
    return game;
  }

  const {
    value: asked,
    problem,
    reload,
  } = useRefreshed(ask, [], (found) => (found === null ? EARLY_RETRY_MS : RENEWAL_MS));
  const game = (search.game = useWatched(asked));

  useLayoutEffect(() => {
    // It has lapsed while the tab was hidden, or another tab has called it off.
    if (game?.status === 'over') reload();
    if (game?.status !== 'playing') return;
    search.hasBegun = true;
    location.replace(routes.game(game));
  }, [game?.id, game?.status]);

  useLayoutEffect(() => {
    const onHide = () => callOff();
    addEventListener('pagehide', onHide);
    return () => {
      removeEventListener('pagehide', onHide);
      search.isLeft = true;
      callOff();
    };
  }, []);

  return { game, problem };
}
