import { useEffect, useRef, useState } from 'preact/hooks';
import { latestRound, next, resign } from '../api/games';
import type { Game } from '../api/types';
import { isCalledOff, isWatching } from '../game/seats';
import type { Act } from '../game/use-game';
import { routes } from '../routes';
import { t } from '../text';
import { useLoaded } from '../ui/hooks';
import { useWatched } from './use-watched';

/** The last round that has been dealt after this one, kept up to date. An offer that is declined may be made again. */
function useLaterRound(game: Game): Game | undefined {
  const [outdated, setOutdated] = useState<Game>();
  const from = outdated ?? game;
  const { value: found } = useLoaded(() => latestRound(from), [from.nextGameId]);
  const round = useWatched(found?.id === game.id ? null : found);
  useEffect(() => {
    if (round?.nextGameId) setOutdated(round);
  }, [round?.nextGameId]);
  return round;
}

/** What follows a finished online game. Its result stays on the screen until this player moves on. */
export function Rematch({ game, act }: { game: Game; act: Act }) {
  const { players, online } = game;
  const round = useLaterRound(game);
  const goToRound = () => void act(() => Promise.resolve(round ?? null));
  const hasDeclined = round?.players[online?.seat ?? -1]?.sitsOut;

  // A round that begins while the page is open has its clock running.
  const wasIdle = useRef(game.nextGameId === null);
  useEffect(() => {
    if (round?.status === 'playing' && wasIdle.current && !hasDeclined) goToRound();
    if (round) wasIdle.current = round.status !== 'playing';
  }, [round?.id, round?.status]);

  const asking = round?.players.filter(({ ready, bot }, seat) => ready && !bot && seat !== online?.seat) ?? [];
  const isOffer = round?.status === 'waiting' && asking.length > 0 && !hasDeclined;
  const wasPlayed = round !== undefined && round.status !== 'waiting' && !isCalledOff(round);
  const mayAsk = !isWatching(game) && players.every(({ joined }) => joined) && !wasPlayed;
  return (
    <>
      <div aria-live="polite" class="rematch">
        {isOffer && <p class="notice">{t('page.rematch.offered', { names: asking.map(({ label }) => label) })}</p>}
        {round && isCalledOff(round) && <p class="notice">{round.message}</p>}
      </div>
      {mayAsk && (
        <button class="button primary" onClick={() => void act((now) => next(round ?? now))}>
          {t('page.ending.playAgain')}
        </button>
      )}
      {mayAsk && isOffer && (
        <button class="button" onClick={() => void act(() => resign(round).then(() => null))}>
          {t('page.rematch.decline')}
        </button>
      )}
      {wasPlayed && (
        <button class="button" onClick={goToRound}>
          {t('page.rematch.latest')}
        </button>
      )}
      {online?.rated && !isWatching(game) && (
        <a class="button" href={routes.match(game.kind)}>
          {t('page.match.another')}
        </a>
      )}
    </>
  );
}
