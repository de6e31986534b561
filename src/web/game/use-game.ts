import { useEffect, useRef, useState } from 'preact/hooks';
import { ApiError, messageOf } from '../api/client';
import * as games from '../api/games';
import type { Game, MoveRequest, Schemas } from '../api/types';
import { watch } from '../api/watch';
import { canPlay } from './seats';

/** Does something to the game as it stands by then, and shows the game that results. Gives null if none does. */
export type Act = (work: (game: Game) => Promise<Game | null>) => Promise<Game | null>;

/** Another seat has another token and other words, so it counts as another round. */
export function roundKey({ id, online }: Game): string {
  return `${id} ${String(online?.seat)}`;
}

/** Keeps one round up to date, and sends what is done to it in order. `onNext` is given any other that it leads to. */
export function useGame(first: Game, onNext: (game: Game) => void) {
  const [game, setGame] = useState(first);
  const [advice, setAdvice] = useState<Schemas['AnyHint'] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const latest = useRef(first);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function accept(heard: Game): Game {
    // Answers and events can arrive out of order.
    if (heard.version > latest.current.version) latest.current = heard;
    setGame(latest.current);
    return latest.current;
  }

  const act: Act = (work) => {
    const done = queue.current.then(async () => {
      setProblem(null);
      try {
        const result = await work(latest.current);
        if (!result) return null;
        if (roundKey(result) === roundKey(first)) return accept(result);
        onNext(result);
        return result;
      } catch (error) {
        setProblem(messageOf(error));
        // A conflict means that the game has moved on, perhaps in another tab.
        if (error instanceof ApiError && error.status === 409) await games.read(first).then(accept, () => null);
        return null;
      }
    });
    queue.current = done;
    return done;
  };

  // Reading the game says why it cannot be watched.
  useEffect(
    () => (first.online ? watch(first, { onGame: accept, onRefused: () => void act(games.read) }) : undefined),
    [],
  );

  const play = (move: MoveRequest) => act(async (now) => (canPlay(now) ? games.play(now, move) : null));

  async function takeHint(now: Game): Promise<Game | null> {
    if (!canPlay(now)) return null;
    const given = await games.hint(now);
    setAdvice(given);
    return given.game;
  }

  const hint = advice?.game.version === game.version ? advice : null;
  return { game, problem, hint, act, play, askHint: () => void act(takeHint) };
}
