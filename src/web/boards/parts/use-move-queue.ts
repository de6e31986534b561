import { useRef } from 'preact/hooks';
import type { Game, Kind, MoveRequest } from '../../api/types';
import type { BoardProps } from '../board';

type Choose<K extends Kind> = (latest: Game<K>) => MoveRequest<K> | undefined;

/** Queues presses that come faster than the server answers. Each move is chosen once the one before is answered. */
export function useMoveQueue<K extends Kind>({ game, play }: BoardProps<K>): (choose: Choose<K>) => void {
  const queue = useRef(Promise.resolve());
  const latest = useRef(game);
  const keep = (seen: Game<K> | null) => {
    if (seen && seen.version > latest.current.version) latest.current = seen;
  };
  keep(game);

  return (choose) => {
    queue.current = queue.current.then(async () => {
      const move = choose(latest.current);
      if (move) keep(await play(move));
    });
  };
}
