import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf, ApiError } from '../api/client';
import * as games from '../api/games';
import type { Game, Move, Schemas } from '../api/types';
import { watch } from '../api/watch';
import { canPlay } from './seats';

/** Answers and events can arrive out of order. An event also lacks what only a seat's holder is shown. */
function newest(known: Game, heard: Game): Game {
  if (heard.version <= known.version) return known;
  if (!heard.online || !known.online) return heard;
  return { ...heard, online: { ...heard.online, seat: known.online.seat, joinCode: known.online.joinCode } };
}

/** Keeps one round up to date, and sends what is done to it in order. `onNext` is given the round that follows. */
export function useGame(first: Game, onNext: (game: Game) => void) {
  const [game, setGame] = useState(first);
  const [advice, setAdvice] = useState<Schemas['AnyHint'] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const latest = useRef(first);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function accept(heard: Game): Game {
    latest.current = newest(latest.current, heard);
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

  useEffect(() => (first.online ? watch(first, accept) : undefined), []);

  useEffect(() => {
    const { online, nextGameId } = game;
    if (online && nextGameId) void enqueue(async () => onNext(await games.follow(game, nextGameId)));
  }, [game.nextGameId]);

  return {
    game,
    problem,
    accept,
    hint: advice?.game.version === game.version ? advice : null,
    play: (move: Move) => enqueue(async (now) => (canPlay(now) ? accept(await games.play(now, move)) : null)),
    askHint: () =>
      void enqueue(async (now) => {
        if (!canPlay(now)) return;
        const given = await games.hint(now);
        accept(given.game);
        setAdvice(given);
      }),
    playAgain: () => void enqueue(async (now) => onNext(await games.next(now))),
  };
}
