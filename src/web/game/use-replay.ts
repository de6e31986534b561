import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { serverTime } from '../api/client';
import type { Game } from '../api/types';
import { uiOf } from '../boards';
import { t } from '../text';

/**
 * Bots move in no time, which in some games is too quick to follow. This gives the game as it stood before the first of
 * their moves that has not been shown, and steps on from there. `skip` is there for as long as it is behind.
 */
export function useReplay(game: Game): { shown: Game; skip?: () => void } {
  const { replay } = uiOf(game.kind);
  // A resumed game is shown as it stands, but one that a bot has just opened is shown from its start.
  const [seen, setSeen] = useState(() => (isJustDealt(game) ? 0 : game.version));
  const index = game.lastMoves.findIndex(({ version, seat }) => version > seen && game.players[seat]?.bot);
  const move = replay && !isClockRunning(game) ? game.lastMoves[index] : undefined;
  const shown = useMemo(() => (replay && move ? replay.rewind(before(game, index), game) : game), [game, move]);

  useLayoutEffect(() => {
    if (replay && !move) setSeen(game.version);
    if (!replay || !move) return;
    const timer = setTimeout(() => setSeen(move.version), replay.pauseMs(shown));
    return () => clearTimeout(timer);
  }, [move?.version, game.version]);

  return { shown, skip: move && (() => setSeen(game.version)) };
}

function isJustDealt({ createdAt, lastMoves }: Game): boolean {
  return Date.parse(createdAt) > performance.timeOrigin && lastMoves[0]?.version === 1;
}

/** The server allows time for a replay. If that has gone, say while the page slept, the rest is not shown. */
function isClockRunning({ online }: Game): boolean {
  if (!online?.deadline || !online.secondsPerMove) return false;
  return Date.parse(online.deadline) - serverTime() <= online.secondsPerMove * 1000;
}

/** All but the view, which only the game's own `rewind` understands. */
function before<G extends Game>(game: G, index: number): G {
  const { version = 1, seat = 0 } = game.lastMoves[index] ?? {};
  const hasEnded = game.status === 'over';
  return {
    ...game,
    status: 'playing',
    version: version - 1,
    message: game.lastMoves[index - 1]?.message ?? t('page.game.goesNext', { name: game.players[seat]?.label ?? '' }),
    lastMoves: game.lastMoves.slice(0, index),
    legalMoves: [],
    seatToMove: seat,
    players: game.players.map((player) =>
      hasEnded ? { ...player, outcome: null, wins: player.wins - (player.outcome === 'won' ? 1 : 0) } : player,
    ),
  };
}
