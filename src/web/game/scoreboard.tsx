import { challengeNoun } from '../api/challenges';
import type { Game } from '../api/types';
import { scoreNameOf, uiOf } from '../boards';
import { routes } from '../routes';
import { useServerTime } from '../ui/hooks';
import './scoreboard.css';
import { isWatching, ownSeat, ratingOf } from './seats';
import { seriesOf } from './series';

const HURRY_SECONDS = 10;

const OUTCOMES = { won: 'Won', lost: 'Lost', draw: 'Draw' };

export function Scoreboard({ game }: { game: Game }) {
  const { progress } = seriesOf(game);
  return (
    <div class="scoreboard">
      {game.score !== null && (
        <dl class="figures">
          <Figure name={scoreNameOf(game.kind)} value={game.score} />
          {progress ? (
            <div class="progress">
              <dt class="visually-hidden">Progress</dt>
              <dd>{progress}</dd>
            </div>
          ) : (
            <>
              <Figure name="Best" value={game.bestScore ?? '–'} />
              <Figure name="Round" value={game.round} />
            </>
          )}
        </dl>
      )}
      {game.players.length > 1 && <Players game={game} />}
      {game.status === 'playing' && game.online?.deadline && game.online.secondsPerMove && (
        <Clock deadline={game.online.deadline} maxSeconds={game.online.secondsPerMove} />
      )}
      {isWatching(game) && <p class="notice">You are watching this game.</p>}
      {game.challenge && (
        <p class="aside">
          <bdi>{game.players[0]?.name}</bdi> in <a href={routes.challenge(game.challenge)}>the {challengeNoun(game)}</a>
          {game.ranked ? '. Only your first try counts.' : '. This try is just for fun.'}
        </p>
      )}
    </div>
  );
}

function Figure({ name, value }: { name: string; value: number | string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Players({ game }: { game: Game }) {
  const { seatNote } = uiOf(game.kind);

  function standing(seat: number): string {
    const player = game.players[seat];
    if (player?.outcome) return OUTCOMES[player.outcome];
    if (player?.sitsOut) return 'Sits out';
    if (!player?.joined) return 'Free seat';
    if (game.status === 'waiting' && game.round > 1) return player.ready ? 'Ready' : 'Not ready';
    if (seat === game.seatToMove) return seat === ownSeat(game) ? 'Your turn' : 'To play';
    return seat === ownSeat(game) ? 'You' : '';
  }

  const hasTally = game.round > 1 || game.status === 'over';
  const toMove = game.players[game.seatToMove ?? -1];
  return (
    <>
      <ul class="players" aria-label="Players" data-crowded={game.players.length > 4}>
        {game.players.map((player, seat) => (
          <li key={seat} aria-current={seat === game.seatToMove}>
            <bdi>{player.label}</bdi> <b>{seatNote?.(game, seat)}</b>{' '}
            <small>{[standing(seat), hasTally && `Wins: ${player.wins}`].filter(Boolean).join(' · ')}</small>{' '}
            {player.rating !== null && <small>Rating {ratingOf(player)}</small>}
          </li>
        ))}
      </ul>
      <p class="visually-hidden" aria-live="polite">
        {toMove && `${toMove.label} is next.`}
      </p>
    </>
  );
}

/** Only shows the time: the server decides when it has run out. */
function Clock({ deadline, maxSeconds }: { deadline: string; maxSeconds: number }) {
  const left = Math.max(0, Math.min(maxSeconds, Math.ceil((Date.parse(deadline) - useServerTime(250)) / 1000)));

  return (
    <p class={left <= HURRY_SECONDS ? 'clock hurry' : 'clock'} role="timer">
      <b>{formatDuration(left)}</b> left for this move
    </p>
  );
}

function formatDuration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}
