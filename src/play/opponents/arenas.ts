import { randomId } from '../../common/secrets';
import { isClosed, type StoredChallenge } from '../../store/challenges';
import { attemptKeyOf, type AttemptWrite } from '../../store/writes/attempts';
import { isInArena, type GameRecord } from '../record';
import type { CommonOptions } from '../types';

const POINTS = { won: 2, draw: 1, lost: 0 };

/** Each of an arena's games is a match. */
export function arenaOptions({ secondsPerMove, isRated }: StoredChallenge): CommonOptions {
  const terms = { secondsPerMove: secondsPerMove ?? undefined, rated: isRated === true };
  return { match: true, online: true, rematch: 'agreed', players: [{}, {}], ...terms };
}

/** What a change to a game of an arena does to its players' attempts: one of them has sat down, or it has ended. */
export function arenaWrites(before: GameRecord | null, game: GameRecord | undefined): AttemptWrite[] {
  if (!game?.challenge || !isInArena(game) || before?.status === 'over') return [];
  const { id: gameId, challenge, endedAt } = game;
  return game.seats.flatMap(({ player, outcome }, seat) => {
    if (!player) return [];
    const own = { challengeId: challenge.id, nameKey: attemptKeyOf(player.id), gameId };
    const at = new Date(game.updatedAt);
    const writes: AttemptWrite[] = [];
    if (!before?.seats[seat]?.player) {
      const start = { status: 'playing', score: null, repeats: 0, metIn: null, createdAt: at };
      writes.push({ action: 'sit', attempt: { ...own, id: randomId(), playerId: player.id, ...start } });
    }
    const points = outcome === null || isClosed(challenge.closesAt, at) ? null : POINTS[outcome];
    return endedAt === null ? writes : [...writes, { action: 'rise' as const, ...own, points, at }];
  });
}
