import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game, Schemas } from '../api/types';
import { uiOf } from '../boards';
import { Waiting } from '../online/waiting';
import { routes } from '../routes';
import { DialogButton } from '../ui/dialog';
import { useTrueFor } from '../ui/hooks';
import { Problem } from '../ui/notices';
import { Title } from '../ui/title';
import { GiveUpButton, HintButton, OptionsButton, ResetButton } from './actions';
import { GameOver } from './game-over';
import { RankingNote } from './ranking-note';
import { nextRound } from './resume';
import { Scoreboard } from './scoreboard';
import { canPlay, isWatching } from './seats';
import { useGame } from './use-game';
import { useReplay } from './use-replay';

/** Long enough to see the last move, and for a board to say that it is still busy. */
const ENDING_PAUSE_MS = 300;

interface RoundProps {
  about: Schemas['CatalogueItem'];
  first: Game;
  onNext: (game: Game) => void;
}

export function Round({ about, first, onNext }: RoundProps) {
  const { game: latest, problem, hint, act, play, askHint } = useGame(first, onNext);
  const { shown: game, skip } = useReplay(latest);
  const playAgain = () => void act((now) => nextRound(about, now));
  const [busy, setBusy] = useState(false);
  const ended = useTrueFor(game.status === 'over' && !busy, ENDING_PAUSE_MS);
  const { Board } = uiOf(game.kind);
  const taking = game.status !== 'over' && !isWatching(game);

  const { page, board } = useBoardInView(game.status === 'playing');

  return (
    <div class="game" ref={page}>
      <header class="row spread">
        <Title text={about.title} />
        <OptionsButton about={about} game={latest} act={act} />
      </header>

      <Scoreboard game={game} />

      {game.status === 'waiting' && <Waiting about={about} game={game} act={act} />}

      <div class="stage">
        <div class="message">
          <p role="status">
            {/* A new element is read out even when the words are the same. */}
            <span key={game.lastMoves[0]?.version}>{game.message}</span>
          </p>
          {skip && (
            <button class="button small" onClick={skip}>
              Skip
            </button>
          )}
        </div>
        <div class="board" ref={board}>
          <Board game={game} canPlay={canPlay(game)} play={play} hint={hint?.move ?? null} onBusy={setBusy} />
        </div>
        <Problem text={problem} />
      </div>

      <div class="side stack">
        {ended && <GameOver game={game} act={act} onPlayAgain={playAgain} />}
        {taking && (
          <div class="help">
            <div class="row">
              {game.status === 'playing' && !game.online?.rated && (
                <HintButton game={game} isOpen={!busy && canPlay(game)} onHint={askHint} />
              )}
              <GiveUpButton game={latest} act={act} />
            </div>
            <div aria-live="polite">{hint && <p class="notice">{hint.reason}</p>}</div>
            <RankingNote game={game} />
          </div>
        )}
        {about.maxPlayers > 1 && !game.online && (
          <a class="button" href={routes.match(game.kind)}>
            Find an opponent
          </a>
        )}
      </div>

      <footer class="row">
        {!game.online && !isWatching(game) && <ResetButton game={game} onReset={playAgain} />}
        <DialogButton label="Rules" title="Rules">
          {() => <p class="prose">{about.rules}</p>}
        </DialogButton>
        <DialogButton label="Creator" title="Creator">
          {() => <p class="prose">{about.creator}</p>}
        </DialogButton>
      </footer>
    </div>
  );
}

/** On a small screen the masthead makes way for the board, when play begins and when the screen is turned. */
function useBoardInView(isPlaying: boolean) {
  const [page, board] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    if (!isPlaying) return;
    function makeWay() {
      const hidden = (board.current?.getBoundingClientRect().bottom ?? 0) - innerHeight;
      const spare = page.current?.getBoundingClientRect().top ?? 0;
      if (hidden > 0 && spare > 0) page.current?.scrollIntoView();
    }
    const turned = matchMedia('(orientation: landscape)');
    makeWay();
    turned.addEventListener('change', makeWay);
    return () => turned.removeEventListener('change', makeWay);
  }, [isPlaying]);
  return { page, board };
}
