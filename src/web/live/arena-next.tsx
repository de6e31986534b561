import { useEffect } from 'preact/hooks';
import type { Game } from '../api/types';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { t } from '../text';
import { useTrueFor, useUpdates } from '../ui/hooks';
import { OwnPlace } from './own-place';
import { useFollowed } from './use-followed';

/** Long enough to see how the game ended, and to pause. */
const BREAK_MS = 4000;

/** After a game in an arena. `goesOn` is false for someone who may have walked away. */
export function ArenaNext({ id, game, goesOn }: { id: string; game: Game; goesOn: boolean }) {
  const event = useFollowed(id, currentPlayer()?.token);
  const isOver = event === null || event?.challenge.closed === true;
  const isLate = game.updatedAt > (event?.challenge.closesAt ?? game.updatedAt);
  const { status, gameId } = event?.challenge.attempt ?? {};
  const hasGame = status === 'playing' && gameId !== game.id;
  const step = isLate ? 'late' : isOver ? 'over' : goesOn ? 'soon' : hasGame ? 'playing' : 'paused';

  useUpdates((update) => {
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  });
  const isTime = useTrueFor(goesOn && !document.hidden, BREAK_MS);
  useEffect(() => {
    if (isTime) location.replace(isOver ? routes.challenge(id) : routes.arena(id));
  }, [isTime]);
  return (
    <>
      {event && <OwnPlace event={event} />}
      <p role="status">{t('later.arena.next', { step })}</p>
      {!isOver && !goesOn && (
        <a class="button primary" href={routes.arena(id)}>
          {hasGame ? t('later.challenge.carryOn') : t('later.arena.play')}
        </a>
      )}
      <a class={isOver ? 'button primary' : 'button'} href={routes.challenge(id)}>
        {goesOn && !isOver ? t('later.arena.pause') : t('later.arena.seeBoard')}
      </a>
    </>
  );
}
