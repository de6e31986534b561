import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ApiError, messageOf } from '../api/client';
import * as games from '../api/games';
import type { Game, Kind, Schemas } from '../api/types';
import { watch } from '../api/watch';
import type { ChooseMove } from '../boards/board';
import { canPlay } from './seats';
import { sendMove } from './send-move';

/** What a request may be refused with only because the game had moved on, perhaps in another tab. */
const STALE_STATUSES = [409, 422];

const MOVE_LOST = 'That did not get through, so please try it again.';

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
  const failures = useRef(0);

  function accept(heard: Game): Game {
    // Answers and events can arrive out of order.
    if (heard.version > latest.current.version) {
      latest.current = heard;
      // A refusal stands in the message's place, so it must not outlast the position that it was about.
      setProblem(null);
    }
    setGame(latest.current);
    return latest.current;
  }

  function enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = queue.current.then(job);
    queue.current = done;
    return done;
  }

  const catchUp = () => games.read(first).then(accept, () => latest.current);

  const act: Act = (work) =>
    enqueue(async () => {
      const known = latest.current;
      setProblem(null);
      try {
        const result = await work(known);
        if (!result) return null;
        if (roundKey(result) === roundKey(first)) return accept(result);
        onNext(result);
        return result;
      } catch (error) {
        const maybeStale = error instanceof ApiError && STALE_STATUSES.includes(error.status);
        if (maybeStale && (await catchUp()).version > known.version) return null;
        setProblem(messageOf(error));
        return null;
      }
    });

  // An online game is kept up to date by its stream.
  useLayoutEffect(() => {
    if (first.online) return;
    const onReturn = () => void (document.hidden || enqueue(catchUp));
    addEventListener('focus', onReturn);
    document.addEventListener('visibilitychange', onReturn);
    return () => {
      removeEventListener('focus', onReturn);
      document.removeEventListener('visibilitychange', onReturn);
    };
  }, []);

  // Reading the game says why it cannot be watched.
  useEffect(
    () => (first.online ? watch(first, { onGame: accept, onRefused: () => void act(games.read) }) : undefined),
    [],
  );

  function play(choose: ChooseMove<Kind>): Promise<Game | null> {
    const failuresBefore = failures.current;
    return act(async (now) => {
      // The moves behind one that was lost were meant to follow it, so they fail with it.
      if (failures.current > failuresBefore) throw new Error(MOVE_LOST);
      const move = canPlay(now) ? choose(now) : undefined;
      if (!move) return null;
      const played = await sendMove(now, move);
      if (played) return played;
      failures.current++;
      throw new Error(MOVE_LOST);
    });
  }

  async function takeHint(now: Game): Promise<Game | null> {
    if (!canPlay(now)) return null;
    const given = await games.hint(now);
    setAdvice(given);
    return given.game;
  }

  const hint = advice?.game.version === game.version ? advice : null;
  return { game, problem, hint, act, play, askHint: () => void act(takeHint) };
}
