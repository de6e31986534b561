import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../api/types';
import { scoreNameOf } from '../boards';
import { DailyShare } from '../class/daily-share';
import { ArenaNext, Rematch } from '../later';
import { isUnsaved } from '../player/visit';
import { routes } from '../routes';
import { listOf, rich, t } from '../text';
import { playTune } from '../ui/sound';
import { Celebration } from './celebration';
import './game-over.css';
import { Placing, SaveScore, TopTen } from './high-score';
import { noteResultSeen } from './results-seen';
import { isCalledOff, isInArena, isWatching, ownSeat, ratingOf } from './seats';
import { seriesOf } from './series';
import type { Act } from './use-game';
import { useSettled } from './use-settled';

interface GameOverProps {
  game: Game;
  act: Act;
  /** It ended while it was on the screen. */
  isNews: boolean;
  isNewBest: boolean;
  /** It was this player's clock that ended it. */
  ranOutOfTime: boolean;
  onPlayAgain: () => void;
}

export function GameOver({ game, act, isNews, isNewBest, ranOutOfTime, onPlayAgain }: GameOverProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [game.highScore?.entryId]);
  useLayoutEffect(() => {
    const noteIfSeen = () => document.hidden || isWatching(game) || noteResultSeen(game);
    noteIfSeen();
    document.addEventListener('visibilitychange', noteIfSeen);
    return () => document.removeEventListener('visibilitychange', noteIfSeen);
  }, []);
  const isSettled = useSettled() || !isNews;
  const own = game.players[ownSeat(game) ?? -1];
  const isWin = !isWatching(game) && (own ? [own] : game.players).some(({ outcome, bot }) => outcome === 'won' && !bot);
  useEffect(() => {
    if (isNews) playTune(isNewBest ? 'best' : isWin ? 'win' : 'end');
  }, []);
  const maySave = isUnsaved(game) && !isWatching(game);
  const isFirstTry = game.unrankedBecause !== 'repeat-attempt';
  const { nextLabel } = seriesOf(game);
  // The end of a try leads back to its challenge, as another go does not count.
  const arena = isInArena(game) ? game.challenge : null;
  const challenge = nextLabel === undefined && !arena ? game.challenge : null;

  return (
    <section class="panel stack ending" aria-label={t('page.ending.gameOver')} data-settled={isSettled}>
      {isNews && (isWin || isNewBest) && <Celebration isBest={isNewBest} />}
      <div class="result">
        <h2 ref={heading} tabIndex={-1}>
          {outcomeOf(game)}
        </h2>
        {game.score !== null && (
          <p>{rich('page.score', { scoreName: scoreNameOf(game.kind), score: <b>{game.score}</b> })}</p>
        )}
      </div>
      {isNewBest && <p class="new-best">{t('page.ending.newBest')}</p>}
      {game.players.length > 1 && !arena && <p>{t('page.ending.tally', { tally: tallyOf(game) })}</p>}
      {typeof own?.ratingChange === 'number' && <p>{rich('page.ending.rating', { rating: <b>{ratingOf(own)}</b> })}</p>}
      {!arena && <Placing game={game} />}
      {game.share && own && isFirstTry && <DailyShare kind={game.kind} id={game.id} />}
      <div class="next-steps">
        {challenge && (
          <a class="button primary" href={routes.challenge(challenge)}>
            {t('page.ending.back', { isDaily: game.daily !== null })}
          </a>
        )}
        {arena && !isWatching(game) && <ArenaNext id={arena} game={game} goesOn={isNews && !ranOutOfTime} />}
        {game.online && !arena && <Rematch game={game} act={act} />}
        {!game.online && !isWatching(game) && (
          <button class={maySave || challenge ? 'button' : 'button primary'} onClick={onPlayAgain}>
            {nextLabel ?? (challenge ? t('page.challenge.forFun') : t('page.ending.playAgain'))}
          </button>
        )}
        <a class="button" href={routes.home}>
          {t('page.allGames')}
        </a>
      </div>
      {maySave && <SaveScore game={game} act={act} />}
      <TopTen game={game} />
    </section>
  );
}

function tallyOf({ players }: Game): string {
  // "Player 1 2" cannot be read.
  const endsInDigit = players.some(({ label }) => /\d$/.test(label));
  return listOf(players.map(({ label, wins }) => t('page.ending.winsOf', { name: label, wins, endsInDigit })));
}

function outcomeOf(game: Game): string {
  const { progress, nextLabel } = seriesOf(game);
  if (progress !== undefined && nextLabel === undefined) return t('page.ending.allDone');
  const own = game.players[ownSeat(game) ?? -1]?.outcome;
  if (own === 'won') return t('page.ending.youWon');
  if (own === 'lost' && game.players.length === 1) return t('page.ending.goodTry');
  const names = game.players.filter(({ outcome }) => outcome === 'won').map(({ label }) => label);
  if (names.length > 0) return t('page.ending.won', { names });
  if (isCalledOff(game)) {
    return game.players.some(({ joined, ready }) => joined && !ready)
      ? t('page.ending.noRematch')
      : t('page.ending.calledOff');
  }
  return game.players.some(({ outcome }) => outcome === 'draw') ? t('page.ending.draw') : t('page.ending.gameOver');
}
