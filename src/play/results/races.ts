import { at } from '../../kit/arrays';
import { boardOfChallenge } from '../../store/listings';
import type { JoinedWrites } from '../../store/writes/joined';
import type { GameRecord } from '../record';
import { mayBeListed } from './ending';
import { achievementOf, isRace, isStreak, scoreOf } from './ranking';

/** Keeps a live round's board up with a game's score, which may fall too. A streak's follows its rounds anyway. */
export function writesInRace(before: GameRecord | null, game: GameRecord | undefined): JoinedWrites {
  if (!game?.challenge?.isAttempt || before?.status !== 'playing' || !isRace(game) || isStreak(game)) return {};
  const [was, achievement] = [before, game].map((each) =>
    achievementOf({ ...each, status: 'over', endedAt: each.updatedAt }),
  );
  if (was?.score === achievement?.score) return {};
  const { name, player } = at(game.seats, 0);
  const { entryId: id, challenge, updatedAt } = game;
  const nothing = { id, board: boardOfChallenge(challenge.id), score: 0, merit: 0, seconds: null };
  return {
    result: {
      action: 'follow',
      achievement: achievement ?? { ...nothing, achievedAt: new Date(updatedAt) },
      name: (mayBeListed(game) && name) || undefined,
      playerId: player?.id,
    },
    ...(game.status === 'playing' && {
      attempts: [{ action: 'end', id, challengeId: challenge.id, status: 'playing', score: scoreOf(game) }],
    }),
  };
}
