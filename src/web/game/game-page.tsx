import { useEffect, useState } from 'preact/hooks';
import { read } from '../api/games';
import type { Game, Schemas } from '../api/types';
import { routes } from '../routes';
import { keepLoading } from '../ui/hooks';
import { Pending } from '../ui/notices';
import './game.css';
import { rememberGame, resumeOrDeal } from './resume';
import { Round } from './round';
import { roundKey } from './use-game';

/** Opens the game that the address names, and keeps the address on the round being played. */
export function GamePage({ about, id }: { about: Schemas['CatalogueItem']; id: string | undefined }) {
  const [game, setGame] = useState<Game | null>(null);
  const [problem, setProblem] = useState<string>();

  function open(opened: Game) {
    rememberGame(opened);
    if (!`${location.hash}/`.startsWith(`${routes.play(about.kind)}/`)) return;
    setGame(opened);
    location.replace(routes.game(opened));
  }

  useEffect(() => {
    setProblem(undefined);
    if (game && game.id === id) return;
    setGame(null);
    const load = () => (id === undefined ? resumeOrDeal(about) : read({ kind: about.kind, id }));
    return keepLoading(load, open, setProblem);
  }, [id]);

  return game ? <Round key={roundKey(game)} about={about} first={game} onNext={open} /> : <Pending problem={problem} />;
}
