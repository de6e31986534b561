import { NO_RANKS } from '../../store/placings';
import type { EventGame, EventWrite } from '../../store/writes/events';
import type { GameRecord, Seat } from '../record';
import { isInvited } from '../turns/seats';
import { achievementOf, boardOf, finalScore } from './ranking';

/** A game as an event of this seat's has it, but for the ranks of a result. */
export function eventGameOf(game: GameRecord, { outcome }: Seat): EventGame {
  const { id, kind, challenge, status } = game;
  const isScored = status === 'over' && boardOf(game) !== null;
  const placing = isScored ? { ranks: NO_RANKS, personalBest: false } : { ranks: null, personalBest: null };
  return { id, kind, challenge: challenge?.id ?? null, outcome, score: finalScore(game), ...placing };
}

/** One for each member in a game that is over. */
export function endingEvents(game: GameRecord, seats = game.seats): EventWrite[] {
  const result = achievementOf(game) ?? undefined;
  return eventsOf(game, seats, 'game.ended').map((event) => ({ ...event, result }));
}

export function invitationEvents(dealt: GameRecord): EventWrite[] {
  const invited = dealt.seats.filter((seat) => isInvited(dealt, seat));
  return eventsOf(dealt, invited, 'game.invited');
}

function eventsOf(game: GameRecord, seats: Seat[], type: EventWrite['type']): EventWrite[] {
  return seats.flatMap((seat) => {
    const { id: playerId = '', groupId = null } = seat.player ?? {};
    return groupId === null
      ? []
      : { groupId, type, at: new Date(game.updatedAt), playerId, game: eventGameOf(game, seat) };
  });
}
