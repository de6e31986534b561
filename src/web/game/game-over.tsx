import { useLayoutEffect, useRef } from 'preact/hooks';
import { challengeNoun, readChallenge } from '../api/challenges';
import { claim, type Claimant } from '../api/games';
import type { Game } from '../api/types';
import { scoreNameOf } from '../boards';
import { DailyShare } from '../class/daily-share';
import { type Row, ScoreTable } from '../leaderboard/score-table';
import { Rematch } from '../online/rematch';
import { SaveScores } from '../player/save-scores';
import { isUnsaved } from '../player/unsaved';
import { routes } from '../routes';
import { useLoaded } from '../ui/hooks';
import './game-over.css';
import { noteResultSeen, rememberGame } from './resume';
import { isWatching, ownSeat, ratingOf } from './seats';
import { isStreak, seriesOf } from './series';
import type { Act } from './use-game';

const UNRANKED: Record<NonNullable<Game['unrankedBecause']>, string> = {
  multiplayer: 'Only games for one player go on the leaderboard.',
  'custom-options': 'Only games with the usual options go on the leaderboard.',
  'challenge-closed': 'This game ended after the closing time, so it was just for fun.',
  'repeat-attempt': 'Only the first try counts, so this one was just for fun.',
  hint: 'You had a hint, so this game was just for fun.',
};

const HINT_IN_STREAK = 'You had a hint, so only the words solved before it count.';

interface GameOverProps {
  game: Game;
  act: Act;
  onPlayAgain: () => void;
}

export function GameOver({ game, act, onPlayAgain }: GameOverProps) {
  const { highScore, unrankedBecause } = game;
  const scoreName = scoreNameOf(game.kind);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [highScore?.entryId]);
  useLayoutEffect(() => (isWatching(game) ? undefined : noteResultSeen(game)), []);
  const own = game.players[ownSeat(game) ?? -1];
  const maySave = isUnsaved(game);
  const whyUnranked =
    unrankedBecause === 'hint' && isStreak(game) ? HINT_IN_STREAK : unrankedBecause && UNRANKED[unrankedBecause];
  const { nextLabel } = seriesOf(game);
  // The end of a try leads back to its challenge, as another go does not count.
  const challenge = nextLabel === undefined ? game.challenge : null;

  return (
    <section class="panel stack ending" aria-label="Game over">
      <div class="result">
        <h2 ref={heading} tabIndex={-1}>
          {outcomeOf(game)}
        </h2>
        {game.score !== null && (
          <p>
            {scoreName}: <b>{game.score}</b>
          </p>
        )}
      </div>
      {game.players.length > 1 && (
        <p>Rounds won: {game.players.map(({ label, wins }) => `${label} ${wins}`).join(', ')}</p>
      )}
      {typeof own?.ratingChange === 'number' && (
        <p>
          Your rating: <b>{ratingOf(own)}</b>
        </p>
      )}
      {highScore?.entryId && highScore.rank && !isWatching(game) && <p>{placeOf(highScore)}</p>}
      {highScore && unrankedBecause && <p class="aside">{whyUnranked}</p>}
      {challenge && own?.playerId && <ShareIfDaily game={game} id={challenge} />}
      {challenge && (
        <a class="button primary" href={routes.challenge(challenge)}>
          Back to the {challengeNoun(game)}
        </a>
      )}
      {game.online && <Rematch game={game} act={act} />}
      {!game.online && !isWatching(game) && (
        <button class={maySave || challenge ? 'button' : 'button primary'} onClick={onPlayAgain}>
          {nextLabel ?? (challenge ? 'Play again, just for fun' : 'Play again')}
        </button>
      )}
      {maySave && <SaveScore game={game} act={act} />}
      {highScore && (
        <ScoreTable
          caption="Top ten"
          entries={highScore.top}
          scoreName={scoreName}
          ownRow={isWatching(game) ? undefined : rowOf(game)}
        />
      )}
    </section>
  );
}

/** Only a game that was played as a guest needs this: a player's score enters by itself. */
function SaveScore({ game, act }: Omit<GameOverProps, 'onPlayAgain'>) {
  async function save(claimant: Claimant) {
    const claimed = await claim(game, claimant);
    rememberGame(claimed);
    await act(() => Promise.resolve(claimed));
  }

  return (
    <SaveScores action="Save my score" name={game.players[0]?.name ?? undefined} save={save}>
      <p class="aside">Everyone sees it, so use a nickname.</p>
    </SaveScores>
  );
}

function ShareIfDaily({ game, id }: { game: Game; id: string }) {
  const { value: challenge } = useLoaded(() => readChallenge(id), [id]);
  return challenge?.attempt?.gameId === game.id ? <DailyShare kind={game.kind} challenge={challenge} /> : null;
}

/** A player has one row, for their best game. */
function placeOf({ rank, ranks, personalBest }: NonNullable<Game['highScore']>): string {
  const place = `${personalBest === false ? 'Your best game is' : 'That is'} number ${String(rank)} on the leaderboard`;
  return ranks.day === null || ranks.day === rank ? `${place}.` : `${place}, and number ${ranks.day} today.`;
}

/** The ranks are those of the player's best game, so a lesser one has no row. */
function rowOf({ highScore, score, players: [own] }: Game): Row | undefined {
  if (!highScore?.entryId || !highScore.rank || highScore.personalBest === false || score === null || !own)
    return undefined;
  return { id: highScore.entryId, rank: highScore.rank, name: own.label, score, playerId: own.playerId };
}

function outcomeOf(game: Game): string {
  const { progress, nextLabel } = seriesOf(game);
  if (progress !== undefined && nextLabel === undefined) return 'All done!';
  const own = game.players[ownSeat(game) ?? -1]?.outcome;
  if (own === 'won') return 'You won!';
  if (own === 'lost' && game.players.length === 1) return 'Good try!';
  const winners = game.players.filter(({ outcome }) => outcome === 'won').map(({ label }) => label);
  if (winners.length > 0) return `${winners.join(' and ')} won!`;
  if (game.players.every(({ outcome }) => outcome === null)) return 'Called off';
  return game.players.some(({ outcome }) => outcome === 'draw') ? 'It’s a draw!' : 'Game over';
}
