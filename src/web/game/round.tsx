import { useState } from 'preact/hooks';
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
import { useInView } from './use-in-view';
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

  const page = useInView([game.status, ended, problem, hint]);

  return (
    <div class="game" data-status={ended ? 'ended' : game.status} ref={page}>
      <header class="row spread">
        <Title text={about.title} />
        <OptionsButton about={about} game={latest} act={act} />
      </header>

      <div class="play">
        <Scoreboard game={game} />

        {game.status === 'waiting' && <Waiting about={about} game={game} act={act} />}

        <div class="stage">
          <div class="message">
            <div>
              {/* A refusal or a hint takes the message's place, so that the board stays where it is. */}
              <p role="status" class={(problem ?? hint) ? 'visually-hidden' : undefined}>
                {/* A new element is read out even when the words are the same. */}
                <span key={game.lastMoves[0]?.version}>{game.message}</span>
              </p>
              <Problem text={problem} />
              <div aria-live="polite">{hint && <p class="notice">{hint.reason}</p>}</div>
            </div>
            {skip && (
              <button class="button small" onClick={skip}>
                Skip
              </button>
            )}
          </div>
          <div class="board">
            <Board game={game} canPlay={canPlay(game)} play={play} hint={hint?.move ?? null} onBusy={setBusy} />
          </div>
        </div>

        <div class="side">
          {ended && <GameOver game={game} act={act} onPlayAgain={playAgain} />}
          {taking && (
            <div class="help">
              <div class="row">
                {game.status === 'playing' && !game.online?.rated && (
                  <HintButton game={game} isOpen={!busy && canPlay(game)} onHint={askHint} />
                )}
                <GiveUpButton game={latest} act={act} />
              </div>
              <RankingNote game={game} />
            </div>
          )}
        </div>
      </div>

      <footer class="row">
        {about.maxPlayers > 1 && !game.online && (
          <a class="button" href={routes.match(game.kind)}>
            Find an opponent
          </a>
        )}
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
