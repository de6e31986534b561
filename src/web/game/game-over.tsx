import { useLayoutEffect, useRef } from 'preact/hooks';
import { claim } from '../api/games';
import type { Game } from '../api/types';
import { uiOf } from '../boards';
import { ScoreTable } from '../leaderboard/score-table';
import { Form, NameField, textOf } from '../ui/form';
import { isWatching, nameOf, ownSeat } from './seats';

const UNRANKED: Record<NonNullable<Game['unrankedBecause']>, string> = {
  multiplayer: 'Only games for one player go on the leaderboard.',
  'custom-options': 'Only games with the usual options go on the leaderboard.',
  'challenge-closed': 'The challenge has closed, so this game was just for fun.',
  'repeat-attempt': 'Only the first try at a challenge counts, so this one was just for fun.',
  hint: 'You had a hint, so this game was just for fun.',
};

interface GameOverProps {
  game: Game;
  onClaimed: (game: Game) => void;
  onPlayAgain: () => void;
}

export function GameOver({ game, onClaimed, onPlayAgain }: GameOverProps) {
  const { highScore, unrankedBecause } = game;
  const scoreName = uiOf(game.kind).scoreName ?? 'Score';
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'nearest' });
  }, [highScore?.entryId]);
  const askName = highScore?.qualifies && !highScore.entryId && !isWatching(game);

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
      {askName && (
        <Form action="Save my score" onSubmit={async (fields) => onClaimed(await claim(game, textOf(fields, 'name')))}>
          <p>You made the top ten, at number {highScore.rank}! Everyone can see the name, so a nickname is best.</p>
          <NameField required />
        </Form>
      )}
      {highScore?.entryId && highScore.rank && <p>That is number {highScore.rank} on the leaderboard.</p>}
      {highScore && unrankedBecause && <p class="aside">{UNRANKED[unrankedBecause]}</p>}
      {!isWatching(game) && (
        <button class={askName ? 'button' : 'button primary'} onClick={onPlayAgain}>
          Play again
        </button>
      )}
      {highScore && (
        <ScoreTable caption="Top ten" entries={highScore.top} scoreName={scoreName} ownId={highScore.entryId} />
      )}
    </section>
  );
}

function outcomeOf(game: Game): string {
  const own = game.players[ownSeat(game) ?? -1]?.outcome;
  if (own === 'won') return 'You won!';
  if (own === 'lost' && game.players.length === 1) return 'Good try!';
  const winners = game.players.flatMap((player, seat) => (player.outcome === 'won' ? [nameOf(player, seat)] : []));
  if (winners.length > 0) return `${winners.join(' and ')} won!`;
  return game.players.some(({ outcome }) => outcome === 'draw') ? 'It’s a draw!' : 'Game over';
}
