import { useState } from 'preact/hooks';
import type { Game, Schemas } from '../api/types';
import { uiOf } from '../boards';
import { routes } from '../routes';
import { DialogButton } from '../ui/dialog';
import { useTrueFor } from '../ui/hooks';
import { Problem } from '../ui/notices';
import { ShareLink } from '../ui/share-link';
import { Title } from '../ui/title';
import { GiveUpButton, HintButton, OptionsButton, ResetButton } from './actions';
import { GameOver } from './game-over';
import { Scoreboard } from './scoreboard';
import { canPlay, isWatching } from './seats';
import { useGame } from './use-game';

/** Long enough to see the last move, and for a board to say that it is still busy. */
const ENDING_PAUSE_MS = 300;

interface RoundProps {
  about: Schemas['CatalogueItem'];
  first: Game;
  onNext: (game: Game) => void;
}

export function Round({ about, first, onNext }: RoundProps) {
  const { game, problem, hint, accept, play, askHint, playAgain } = useGame(about, first, onNext);
  const [busy, setBusy] = useState(false);
  const ended = useTrueFor(game.status === 'over' && !busy, ENDING_PAUSE_MS);
  const { Board } = uiOf(game.kind);
  const taking = game.status !== 'over' && !isWatching(game);

  return (
    <div class="game">
      <header class="row spread">
        <Title text={about.title} />
        <OptionsButton about={about} game={game} onDealt={onNext} />
      </header>

      <Scoreboard game={game} />

      {game.status === 'waiting' && game.online?.joinCode && (
        <section class="panel stack invitation" aria-label="Invitation">
          <h2>Invite a friend</h2>
          <p>The game starts when every seat is taken. Anyone who comes later can watch.</p>
          <ShareLink label="Invitation link" route={routes.join(game, game.online.joinCode)} />
        </section>
      )}

      <div class="stage">
        <p class="message" role="status">
          {/* A new element is read out even when the words are the same. */}
          <span key={game.lastMoves[0]?.version}>{game.message}</span>
        </p>
        <div class="board">
          <Board game={game} canPlay={canPlay(game)} play={play} hint={hint?.move ?? null} onBusy={setBusy} />
        </div>
        <Problem text={problem} />
      </div>

      <div class="side stack">
        {ended && <GameOver game={game} onClaimed={accept} onPlayAgain={playAgain} />}
        {taking && (
          <div class="help">
            <div class="row">
              {game.status === 'playing' && <HintButton game={game} isOpen={!busy && canPlay(game)} onHint={askHint} />}
              <GiveUpButton game={game} onResigned={accept} />
            </div>
            <div aria-live="polite">{hint && <p class="notice">{hint.reason}</p>}</div>
            {game.ranked && <p class="aside">A hint keeps this game off the leaderboard.</p>}
            {game.unrankedBecause === 'hint' && <p class="aside">You had a hint, so this game is just for fun.</p>}
          </div>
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
