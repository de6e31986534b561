import { useLayoutEffect, useRef } from 'preact/hooks';
import { claim } from '../api/games';
import type { Game } from '../api/types';
import { uiOf } from '../boards';
import { ScoreTable } from '../leaderboard/score-table';
import { Rematch } from '../online/rematch';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { Form, NameField, textOf } from '../ui/form';
import { noteResultSeen } from './resume';
import { isWatching, ownSeat, ratingOf } from './seats';
import { seriesOf } from './series';
import type { Act } from './use-game';

const UNRANKED: Record<NonNullable<Game['unrankedBecause']>, string> = {
  multiplayer: 'Only games for one player go on the leaderboard.',
  'custom-options': 'Only games with the usual options go on the leaderboard.',
  'challenge-closed': 'The challenge has closed, so this game was just for fun.',
  'repeat-attempt': 'Only the first try at a challenge counts, so this one was just for fun.',
  hint: 'You had a hint, so this game was just for fun.',
};

interface GameOverProps {
  game: Game;
  act: Act;
  onPlayAgain: () => void;
}

export function GameOver({ game, act, onPlayAgain }: GameOverProps) {
  const { highScore, unrankedBecause } = game;
  const scoreName = uiOf(game.kind).scoreName ?? 'Score';
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'nearest' });
  }, [highScore?.entryId]);
  useLayoutEffect(() => (isWatching(game) ? undefined : noteResultSeen(game)), []);
  const own = game.players[ownSeat(game) ?? -1];
  const maySave = highScore?.qualifies && !highScore.entryId && !isWatching(game);
  const { nextLabel } = seriesOf(game);
  // The end of a try leads back to its challenge, as another go does not count.
  const challenge = nextLabel === undefined ? game.challenge : null;

  return (
    <section class="panel stack ending" aria-label="Game over">
      <h2 ref={heading} tabIndex={-1}>
        {outcomeOf(game)}
      </h2>
      {game.score !== null && (
        <p>
          {scoreName}: <b>{game.score}</b>
        </p>
      )}
      {game.players.length > 1 && (
        <p>Rounds won: {game.players.map(({ label, wins }) => `${label} ${wins}`).join(', ')}</p>
      )}
      {typeof own?.ratingChange === 'number' && (
        <p>
          Your rating: <b>{ratingOf(own)}</b>
        </p>
      )}
      {maySave && <SaveScore game={game} act={act} />}
      {highScore?.entryId && highScore.rank && <p>{placeOf(highScore)}</p>}
      {highScore && unrankedBecause && <p class="aside">{UNRANKED[unrankedBecause]}</p>}
      {challenge && (
        <a class="button primary" href={routes.challenge(challenge)}>
          Back to the challenge
        </a>
      )}
      {game.online && <Rematch game={game} act={act} />}
      {!game.online && !isWatching(game) && (
        <button class={maySave || challenge ? 'button' : 'button primary'} onClick={onPlayAgain}>
          {nextLabel ?? (challenge ? 'Play again, just for fun' : 'Play again')}
        </button>
      )}
      {highScore && (
        <ScoreTable caption="Top ten" entries={highScore.top} scoreName={scoreName} ownId={highScore.entryId} />
      )}
    </section>
  );
}

/** Only a game that was played as a guest needs this: a player's score enters by itself. */
function SaveScore({ game, act }: Omit<GameOverProps, 'onPlayAgain'>) {
  const player = currentPlayer();
  const onClaimed = (claimed: Game) => act(() => Promise.resolve(claimed));
  if (player)
    return <Form action={`Save my score as ${player.name}`} onSubmit={() => claim(game, undefined).then(onClaimed)} />;
  return (
    <Form action="Save my score" onSubmit={(fields) => claim(game, textOf(fields, 'name')).then(onClaimed)}>
      <p>You made the top ten, at number {game.highScore?.rank}! Everyone can see the name, so a nickname is best.</p>
      <NameField required />
    </Form>
  );
}

/** A player has one row, for their best game. */
function placeOf({ rank, personalBest }: NonNullable<Game['highScore']>): string {
  return `${personalBest === false ? 'Your best game is' : 'That is'} number ${String(rank)} on the leaderboard.`;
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
