import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf, ApiError } from '../api/client';
import * as games from '../api/games';
import type { Game, MoveRequest, Schemas } from '../api/types';
import { watch } from '../api/watch';
import { nextRound } from './resume';
import { canPlay } from './seats';

/** Keeps one round up to date, and sends what is done to it in order. `onNext` is given the round that follows. */
export function useGame(about: Schemas['CatalogueItem'], first: Game, onNext: (game: Game) => void) {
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

  function enqueue<Result>(work: (game: Game) => Promise<Result>): Promise<Result | null> {
    const done = queue.current.then(async () => {
      setProblem(null);
      try {
        return await work(latest.current);
      } catch (error) {
        setProblem(messageOf(error));
        // A conflict means that the game has moved on, perhaps in another tab.
        if (error instanceof ApiError && error.status === 409) await games.read(first).then(accept, () => null);
        return null;
      }
    });
    queue.current = done;
    return done;
  }

  useEffect(() => {
    if (!first.online) return;
    // Reading the game says why it cannot be watched.
    return watch(first, { onGame: accept, onRefused: () => void enqueue(games.read) });
  }, []);

  useEffect(() => {
    const { online, nextGameId } = game;
    if (online && nextGameId) void enqueue(async () => onNext(await games.follow(game, nextGameId)));
  }, [game.nextGameId]);

  return {
    game,
    problem,
    accept,
    hint: advice?.game.version === game.version ? advice : null,
    play: (move: MoveRequest) => enqueue(async (now) => (canPlay(now) ? accept(await games.play(now, move)) : null)),
    askHint: () =>
      void enqueue(async (now) => {
        if (!canPlay(now)) return;
        const given = await games.hint(now);
        accept(given.game);
        setAdvice(given);
      }),
    playAgain: () => void enqueue(async (now) => onNext(await nextRound(about, now))),
  };
}
