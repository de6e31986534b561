import { useRef, useState } from 'preact/hooks';
import { hasStatus, messageOf } from '../api/errors';
import * as games from '../api/games';
import type { Game, MoveRequest, Schemas } from '../api/types';
import { uiOf } from '../boards';
import { noteGame } from '../player/visit';
import { t } from '../text';
import { useRefreshed } from '../ui/hooks';
import { canPlay } from './seats';

/** What a request may be refused with only because the game had moved on, perhaps in another tab. */
const STALE_STATUSES = [409, 412, 422];

/** Does something to the game as it stands by then, and shows the game that results. Gives null if none does. */
export type Act = (work: (game: Game) => Promise<Game | null>) => Promise<Game | null>;

/** A move that has not been answered, with the position that the player saw when they made it. */
interface Tap {
  position: Game;
  move: MoveRequest;
}

/** Another seat has another token and other words, so it counts as another round. */
export function roundKey({ id, online }: Game): string {
  return `${id} ${String(online?.seat)}`;
}

/** The game as it will be once these moves are played, as far as the page can tell. */
function ahead(game: Game, taps: Tap[]) {
  const unanswered = taps.filter(({ position }) => position.version >= game.version);
  let position = game;
  for (const { move } of unanswered) {
    const foreseen = uiOf(game.kind).foresee?.(position, move);
    if (!foreseen) return { position, takesTap: false, unanswered };
    position = { ...foreseen, version: position.version + 1 };
  }
  return { position, takesTap: canPlay(position), unanswered };
}

/** Keeps one round up to date, and sends what is done to it in order. `onNext` is given any other that it leads to. */
export function useGame(first: Game, onNext: (game: Game) => void) {
  // Both are in refs too, as they may change twice between two renders.
  const [game, setGame] = useState(first);
  const [taps, setTaps] = useState<Tap[]>([]);
  const now = useRef({ game, taps }).current;
  const [advice, setAdvice] = useState<Schemas['AnyHint'] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function accept(heard: Game): Game {
    // Answers and events can arrive out of order.
    if (heard.version > now.game.version) {
      setGame((now.game = heard));
      noteGame(heard);
      // A refusal stands in the message's place, so it must not outlast the position that it was about.
      setProblem(null);
    }
    return now.game;
  }

  const catchUp = () => games.read(first).then(accept);

  const act: Act = (work) => {
    const done = queue.current.then(async () => {
      const known = now.game;
      try {
        const result = await work(known);
        if (!result) return null;
        setProblem(null);
        if (roundKey(result) === roundKey(first)) return accept(result);
        onNext(result);
        return result;
      } catch (error) {
        const maybeStale = hasStatus(error, ...STALE_STATUSES);
        const current = maybeStale ? await catchUp().catch(() => known) : known;
        if (current.version === known.version) setProblem(messageOf(error));
        return null;
      }
    });
    queue.current = done;
    return done;
  };

  // It may have been played in another tab. The first load has nothing to catch up with.
  const hasLoaded = useRef(false);
  useRefreshed(async () => (hasLoaded.current ? (await catchUp()).version : (hasLoaded.current = true)), []);

  function play(move: MoveRequest): Promise<Game | null> {
    const { position, takesTap } = ahead(now.game, now.taps);
    if (!takesTap) return Promise.resolve(null);
    const tap = { position, move };
    setTaps((now.taps = [...now.taps, tap]));
    return act(async () => {
      if (!now.taps.includes(tap)) return null;
      try {
        const played = accept(await games.play(position, move));
        setTaps((now.taps = now.taps.filter((each) => each !== tap)));
        return played;
      } catch (error) {
        // The moves behind it were meant to follow it, so they fail with it.
        setTaps((now.taps = []));
        throw hasStatus(error, 500) ? new Error(t('page.game.moveLost')) : error;
      }
    });
  }

  async function takeHint(current: Game): Promise<Game | null> {
    if (!canPlay(current)) return null;
    const given = await games.hint(current);
    setAdvice(given);
    return given.game;
  }

  const { position, takesTap, unanswered } = ahead(game, taps);
  return {
    game: position,
    takesTap,
    pending: unanswered.map(({ move }) => move),
    problem,
    hint: advice?.game.version === position.version && unanswered.length === 0 ? advice : null,
    act,
    accept,
    play,
    askHint: () => void act(takeHint),
  };
}
