import type { RenderableProps } from 'preact';
import type { Game } from '../api/types';
import { scoreNameOf, uiOf } from '../boards';
import { routes } from '../routes';
import { rich, t } from '../text';
import { formatDuration } from '../ui/duration';
import { useServerTime } from '../ui/hooks';
import './scoreboard.css';
import { isInArena, isWatching, ownSeat, ratingOf } from './seats';
import { seriesOf } from './series';

const HURRY_SECONDS = 10;

export function Scoreboard({ game, best, children }: RenderableProps<{ game: Game; best: number | null }>) {
  const { progress } = seriesOf(game);
  return (
    <div class="scoreboard">
      {game.score !== null && (
        <dl class="figures">
          <Figure name={scoreNameOf(game.kind)} value={game.score} />
          {progress ? (
            <div class="progress">
              <dt class="visually-hidden">{t('page.game.progress')}</dt>
              <dd>{progress}</dd>
            </div>
          ) : (
            <>
              <Figure name={t('page.game.best')} value={best ?? '–'} />
              <Figure name={t('page.game.round')} value={game.round} />
            </>
          )}
        </dl>
      )}
      {game.players.length > 1 && <Players game={game} />}
      {game.status === 'playing' && game.online?.deadline && game.online.secondsPerMove && (
        <Clock deadline={game.online.deadline} maxSeconds={game.online.secondsPerMove} />
      )}
      {children}
      {isWatching(game) && <p class="notice">{t('page.game.watching')}</p>}
      {game.challenge && !isInArena(game) && (
        <p class="aside">
          {rich('page.game.inChallenge', {
            name: <bdi>{game.players[0]?.name}</bdi>,
            link: <a href={routes.challenge(game.challenge)}>{t('page.game.challenge', { isDaily: !!game.daily })}</a>,
            counts: game.ranked,
          })}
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
    if (player?.outcome) return t('page.seat.outcome', { outcome: player.outcome });
    if (player?.sitsOut) return t('page.seat.sitsOut');
    if (!player?.joined) return t(player?.playerId ? 'page.seat.invited' : 'page.seat.free');
    if (game.status === 'waiting' && game.round > 1) return t('page.seat.ready', { ready: player.ready });
    if (seat === game.seatToMove) return seat === ownSeat(game) ? t('page.seat.yourTurn') : t('page.seat.toPlay');
    return seat === ownSeat(game) ? t('page.seat.you') : '';
  }

  const hasTally = game.round > 1 || game.status === 'over';
  const toMove = game.players[game.seatToMove ?? -1];
  return (
    <>
      <ul class="players" aria-label={t('page.seat.players')} data-crowded={game.players.length > 4}>
        {game.players.map((player, seat) => (
          <li key={seat} aria-current={seat === game.seatToMove}>
            <bdi>{player.label}</bdi> <b>{seatNote?.(game, seat)}</b>{' '}
            <small>
              {[standing(seat), hasTally && t('page.seat.wins', { wins: player.wins })].filter(Boolean).join(' · ')}
            </small>{' '}
            {player.rating !== null && <small>{t('page.seat.rating', { rating: ratingOf(player) ?? '' })}</small>}
          </li>
        ))}
      </ul>
      <p class="visually-hidden" aria-live="polite">
        {toMove && t('page.seat.next', { name: toMove.label })}
      </p>
    </>
  );
}

/** Only shows the time: the server decides when it has run out. */
export function Clock({ deadline, maxSeconds = Infinity }: { deadline: string; maxSeconds?: number }) {
  const left = Math.max(0, Math.min(maxSeconds, Math.ceil((Date.parse(deadline) - useServerTime(250)) / 1000)));

  return (
    <p class={left <= HURRY_SECONDS ? 'clock hurry' : 'clock'} role="timer">
      {rich('page.game.timeLeft', { time: <b>{formatDuration(left)}</b>, isForMove: maxSeconds !== Infinity })}
    </p>
  );
}
