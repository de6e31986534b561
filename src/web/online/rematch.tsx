import { useEffect, useState } from 'preact/hooks';
import { follow, next, resign } from '../api/games';
import type { Game } from '../api/types';
import { isWatching } from '../game/seats';
import type { Act } from '../game/use-game';
import { routes } from '../routes';
import { useRefreshed } from '../ui/hooks';

const REFRESH_MS = 1500;

/** What follows a finished online game. Its result stays on the screen until this player moves on. */
export function Rematch({ game, act }: { game: Game; act: Act }) {
  const { nextGameId, players, online } = game;
  const [wasDealtBefore] = useState(nextGameId !== null);
  const [isSettled, setSettled] = useState(false);
  const readRound = async () => (nextGameId === null ? null : follow(game, nextGameId));
  const { value: round, reload } = useRefreshed(
    readRound,
    [nextGameId],
    nextGameId === null || isSettled ? undefined : REFRESH_MS,
  );
  const goToRound = () => void act(readRound);

  const hasDeclined = round?.players[online?.seat ?? -1]?.sitsOut;

  useEffect(() => {
    setSettled(round?.status === 'playing' || round?.status === 'over');
    // A round that begins while the page is open has its clock running.
    if (round?.status === 'playing' && !wasDealtBefore && !hasDeclined) goToRound();
  }, [round?.status]);

  const asking = round?.players.filter(({ ready, bot }, seat) => ready && !bot && seat !== online?.seat) ?? [];
  const isOffer = round?.status === 'waiting' && asking.length > 0 && !hasDeclined;
  const mayAsk = !isWatching(game) && players.every(({ joined }) => joined) && (!round || round.status === 'waiting');
  return (
    <>
      <div aria-live="polite" class="rematch">
        {isOffer && <p class="notice">{asking.map(({ label }) => label).join(' and ')} would like to play again.</p>}
        {round?.status === 'over' && <p class="notice">Next round: {round.message}</p>}
      </div>
      {mayAsk && (
        <button class="button primary" onClick={() => void act(next)}>
          Play again
        </button>
      )}
      {mayAsk && isOffer && (
        <button class="button" onClick={() => void act(() => resign(round).then(() => null)).then(reload)}>
          No, thanks
        </button>
      )}
      {round && round.status !== 'waiting' && (
        <button class="button" onClick={goToRound}>
          Go to the next round
        </button>
      )}
      {online?.rated && !isWatching(game) && (
        <a class="button" href={routes.match(game.kind)}>
          Find another opponent
        </a>
      )}
    </>
  );
}
