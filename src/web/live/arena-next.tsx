import { useEffect } from 'preact/hooks';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { t } from '../text';
import { useTrueFor } from '../ui/hooks';
import { OwnPlace } from './own-place';
import { useFollowed } from './use-followed';

/** Long enough to see how the game ended, and to pause. */
const BREAK_MS = 4000;

/** After a game in an arena. `goesOn` is false for someone who may have walked away. */
export function ArenaNext({ id, goesOn }: { id: string; goesOn: boolean }) {
  const event = useFollowed(id, currentPlayer()?.token);
  const isOver = event === null || event?.challenge.closed === true;
  const isTime = useTrueFor(goesOn || isOver, BREAK_MS);
  useEffect(() => {
    if (isTime && goesOn && !document.hidden) location.replace(isOver ? routes.challenge(id) : routes.arena(id));
  }, [isTime]);
  return (
    <>
      {event && <OwnPlace event={event} />}
      <p role="status">{t('later.arena.next', { step: isOver ? 'over' : goesOn ? 'soon' : 'paused' })}</p>
      {!isOver && !goesOn && (
        <a class="button primary" href={routes.arena(id)}>
          {t('later.arena.play')}
        </a>
      )}
      <a class={isOver ? 'button primary' : 'button'} href={routes.challenge(id)}>
        {goesOn && !isOver ? t('later.arena.pause') : t('later.arena.seeBoard')}
      </a>
    </>
  );
}
