import { challengeScores } from '../api/challenges';
import { nullIf } from '../api/errors';
import type { Schemas } from '../api/types';
import { currentPlayer } from '../player/session';
import { t } from '../text';
import { useLoaded } from '../ui/hooks';

/** A player's points and place in an arena. The stream has only the top of the board, so a row below it is asked for. */
export function OwnPlace({ event: { challenge, leaderboard } }: { event: Schemas['ChallengeEvent'] }) {
  const ownIn = ({ items }: Schemas['Leaderboard']) => items.find(({ playerId }) => playerId === currentPlayer()?.id);
  const isBelow = !ownIn(leaderboard) && typeof challenge.attempt?.rankedScore === 'number';
  const load = async () =>
    isBelow ? challengeScores(challenge.id, { around: 'me', limit: 1 }).then(ownIn, nullIf(404)) : null;
  const { value: below } = useLoaded(load, [isBelow, challenge.closed, challenge.attempt?.score]);
  const row = ownIn(leaderboard) ?? below;
  return row ? <p class="notice">{t('later.arena.place', { points: row.score, rank: row.rank })}</p> : null;
}
