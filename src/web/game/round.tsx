import { useEffect, useRef, useState } from 'preact/hooks';
import type { About, Game } from '../api/types';
import { uiOf } from '../boards';
import { LiveClock, Waiting, Watching } from '../later';
import { routes } from '../routes';
import { remember } from '../storage';
import { t } from '../text';
import { DialogButton } from '../ui/dialog';
import { useTrueFor } from '../ui/hooks';
import { Problem } from '../ui/notices';
import { isMuted, playTune } from '../ui/sound';
import { Title } from '../ui/title';
import { useSize } from '../ui/use-size';
import { GiveUpButton, HintButton, OptionsButton, ResetButton } from './actions';
import { betterOf } from './best';
import { GameOver } from './game-over';
import { RankingNote } from './ranking-note';
import { nextRound } from './resume';
import { Scoreboard } from './scoreboard';
import { canPlay, isForTwo, isInArena, isWatching } from './seats';
import { useEarlierBest } from './use-best';
import { useGame } from './use-game';
import { useInView } from './use-in-view';
import { useReplay } from './use-replay';

/** Long enough to see the last move, and for a board to say that it is still busy. */
const ENDING_PAUSE_MS = 300;

interface RoundProps {
  about: About;
  first: Game;
  onNext: (game: Game) => void;
}

export function Round({ about, first, onNext }: RoundProps) {
  const { game: latest, takesTap, pending, problem, hint, act, accept, play, askHint } = useGame(first, onNext);
  const { shown: game, skip } = useReplay(latest);
  const playAgain = () => void act(nextRound);
  const [busy, setBusy] = useState(false);
  const ended = useTrueFor(game.status === 'over' && !busy, ENDING_PAUSE_MS);
  const { Board, hasOwnSounds } = uiOf(game.kind);
  const taking = game.status !== 'over' && !isWatching(game);
  const mayMove = takesTap && canPlay(game);

  const earlierBest = useEarlierBest(first);
  const best = betterOf(game.kind, [earlierBest, game.bestScore]);
  const isNewBest = game.challenge === null && typeof earlierBest === 'number' && best !== earlierBest;

  const lastMove = game.lastMoves.at(-1)?.version;
  useEffect(() => {
    if (!hasOwnSounds && (lastMove ?? 0) > first.version) playTune('move');
  }, [lastMove]);

  const ownDeadline = useRef<string | null | undefined>(null);
  if (latest.status === 'playing') ownDeadline.current = canPlay(latest) ? latest.online?.deadline : null;
  const ranOutOfTime = game.updatedAt === ownDeadline.current;

  const room = useSize();
  const page = useInView([game.status, ended, problem, hint]);

  return (
    <div class="game" data-status={ended ? 'ended' : game.status} ref={page}>
      <header class="row spread">
        <Title text={about.title} />
        <OptionsButton about={about} game={latest} act={act} />
      </header>

      {/* Once another round follows it, nothing more happens to it. */}
      {latest.online && latest.nextGameId === null && <Watching game={latest} act={act} onGame={accept} />}

      <div class="play">
        <Scoreboard game={game} best={best}>
          {game.closesAt && <LiveClock game={game} act={act} />}
        </Scoreboard>

        {game.status === 'waiting' && <Waiting game={game} act={act} />}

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
                {t('page.game.skip')}
              </button>
            )}
          </div>
          <div
            class="board"
            ref={room.ref}
            style={{ '--board-width': `${room.width}px`, '--board-height': `${room.height}px` }}
            data-pending={pending.length > 0}
          >
            <Board {...{ game, pending, play }} canPlay={mayMove} hint={hint?.move ?? null} onBusy={setBusy} />
          </div>
        </div>

        <div class="side">
          {ended && (
            <GameOver
              {...{ game, act, isNewBest, ranOutOfTime }}
              isNews={first.status !== 'over'}
              onPlayAgain={playAgain}
            />
          )}
          {taking && (
            <div class="help">
              <div class="row">
                {about.hints && game.status === 'playing' && !game.online?.rated && !isInArena(game) && (
                  <HintButton game={game} isOpen={!busy && mayMove && pending.length === 0} onHint={askHint} />
                )}
                <GiveUpButton game={latest} act={act} />
              </div>
              {about.better && (about.hints || !game.ranked) && <RankingNote game={game} />}
            </div>
          )}
        </div>
      </div>

      <footer class="row">
        {isForTwo(about) && !game.online && (
          <a class="button" href={routes.match(game.kind)}>
            {t('page.match.find')}
          </a>
        )}
        {!game.online && !isWatching(game) && <ResetButton game={game} onReset={playAgain} />}
        <DialogButton label={t('page.game.rules')} title={t('page.game.rules')}>
          {() => <p class="prose">{about.rules}</p>}
        </DialogButton>
        {about.creator && (
          <DialogButton label={t('page.game.creator')} title={t('page.game.creator')}>
            {() => <p class="prose">{about.creator}</p>}
          </DialogButton>
        )}
        <button class="button" onClick={() => remember('muted', !isMuted())}>
          <span aria-hidden="true">{isMuted() ? '🔇' : '🔊'}</span>
          {isMuted() ? t('page.game.unmute') : t('page.game.mute')}
        </button>
      </footer>
    </div>
  );
}
