import { useLayoutEffect, useState } from 'preact/hooks';
import { read } from '../api/games';
import type { About, Game } from '../api/types';
import { routes } from '../routes';
import { useLoaded } from '../ui/hooks';
import { Pending } from '../ui/notices';
import './game.css';
import { resumeOrDeal } from './resume';
import { Round } from './round';
import { isWatching } from './seats';
import { roundKey } from './use-game';

/** Opens the game that the address names, and keeps the address on the round being played. */
export function GamePage({ about, id }: { about: About; id: string | undefined }) {
  const [game, setGame] = useState<Game | null>(null);

  function open(opened: Game) {
    // The player may have left while it was on its way.
    if (!`${location.hash}/`.startsWith(`${routes.play(about.kind)}/`)) return;
    const isSearch = opened.status === 'waiting' && opened.online?.matched && !isWatching(opened);
    const search = opened.challenge ? routes.arena(opened.challenge) : routes.match(about.kind);
    location.replace(isSearch ? search : routes.game(opened));
    if (!isSearch) setGame(opened);
  }

  // `id` lags behind the address until the page above has rendered again.
  const isShown = game !== null && location.hash.startsWith(routes.game(game));
  // Coming Back to a game must read it again, as `game` is how it stood when it was opened.
  useLayoutEffect(() => {
    if (!isShown) setGame(null);
  }, [isShown]);
  if (isShown) return <Round key={roundKey(game)} about={about} first={game} onNext={open} />;
  return <Opening key={id} about={about} id={id} onOpen={open} />;
}

function Opening({ about, id, onOpen }: { about: About; id: string | undefined; onOpen: (game: Game) => void }) {
  const load = () => (id === undefined ? resumeOrDeal(about) : read({ kind: about.kind, id }));
  const { value: game, problem } = useLoaded(load, []);
  useLayoutEffect(() => {
    if (game) onOpen(game);
  }, [game]);
  return <Pending problem={problem} />;
}
