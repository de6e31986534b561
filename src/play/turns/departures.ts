import { at } from '../../kit/arrays';
import { mention, phrase } from '../../kit/message';
import { invalidField, Refusal } from '../../kit/refusal';
import { isAgreedRematch, isInArena, revise, type GameRecord, type Seat } from '../record';
import { calledOffBy, decidedBy, endedBy, leftBy, type How } from './departure-messages';
import { decline, isOffered } from './offers';
import { creatorOf, FREE_SEAT, withSeats } from './seats';
import { callOff, endedIfDecided, finish, seatToMove, withSummary } from './turns';

// How a seat leaves a game: by resigning, or by running out of time.

export function isInPlay({ outcome, sitsOut }: Seat): boolean {
  return outcome === null && !sitsOut;
}

export function resign(game: GameRecord, seat: number, now: Date): GameRecord {
  if (game.status === 'waiting') return vacate(game, seat, now);
  if (seat >= game.seats.length) throw invalidField('/seat', `\`seat\` must be from 0 to ${game.seats.length - 1}.`);
  if (at(game.seats, seat).bot) {
    throw new Refusal('illegal-move', phrase('resign.bot'), {
      detail: `Seat ${seat} is a bot's, and bots never give up.`,
    });
  }
  if (!isInPlay(at(game.seats, seat))) {
    throw new Refusal('illegal-move', phrase('resign.again'), {
      detail: `Seat ${seat} has resigned already, or sits this round out.`,
    });
  }
  return (mayFaceNobody(game, seat) ? sitOut : lose)(game, seat, 'gaveUp', now);
}

/** Before the start, resigning declines an offer, calls off the creator's game or one that was for this player, and frees any other seat. */
function vacate(game: GameRecord, seat: number, now: Date): GameRecord {
  if (isOffered(game)) return decline(game, [seat], 'gaveUp', now);
  const { isReserved } = at(game.seats, seat);
  const creator = creatorOf(game);
  if (isReserved && (creator < 0 || game.seats.filter(({ bot }) => !bot).length <= 2)) {
    return callOff(game, phrase('invite.declined', { who: mention(seat) }), now);
  }
  if (seat === creator) return callOff(game, calledOffBy(seat, 'gaveUp'), now);
  return withSeats(game, game.seats.with(seat, FREE_SEAT), now);
}

/** Whoever has not moved may never have seen the round, and does not lose it. */
export function runOutOfTime(game: GameRecord, deadline: Date): GameRecord {
  const seat = seatToMove(game);
  const isExcused = game.online?.unmovedSeats.includes(seat) === true || mayFaceNobody(game, seat);
  if (isExcused) return sitOut(game, seat, 'neverMoved', deadline);
  return lose(game, seat, 'ranOutOfTime', deadline);
}

/** In a match or an agreed rematch, a contest begins only once the seat and its one opponent have both moved. */
function mayFaceNobody(game: GameRecord, seat: number): boolean {
  const { online, seats } = game;
  if (!online || seats.length === 1 || (online.pool === null && !isAgreedRematch(game))) return false;
  // In an arena, leaving must not be a way to choose one's games.
  if (isInArena(game)) return online.unmovedSeats.some((each) => each !== seat);
  const taking = seats.flatMap(({ sitsOut }, each) => (sitsOut ? [] : each));
  return (taking.length === 2 ? taking : [seat]).some((each) => online.unmovedSeats.includes(each));
}

function lose(game: GameRecord, seat: number, how: How, now: Date): GameRecord {
  if (game.seats.length > 1) return playOn(game, seat, { outcome: 'lost' }, how, now);
  const message = withSummary(game, phrase('departure.own', { how }));
  return finish(revise(game, now, { message }), () => 'lost');
}

/** The round is called off unless someone has lost it already, or a person still has someone to play. */
function sitOut(game: GameRecord, seat: number, how: How, now: Date): GameRecord {
  const others = game.seats.filter((other, index) => index !== seat && isInPlay(other));
  const goesOn = game.seats.some(({ outcome }) => outcome) || (others.length > 1 && others.some(({ bot }) => !bot));
  if (goesOn && game.rules.withdraw) return playOn(game, seat, { sitsOut: true }, how, now);
  return callOff(game, calledOffBy(seat, how), now);
}

function playOn(game: GameRecord, seat: number, leaving: Partial<Seat>, how: How, now: Date): GameRecord {
  const seats = game.seats.with(seat, { ...at(game.seats, seat), ...leaving });
  const remaining = seats.flatMap((each, index) => (isInPlay(each) ? index : []));
  const winner = remaining.length === 1 ? at(remaining, 0) : null;
  const left = revise(game, now, { seats, message: leftBy(seat, how, winner) });
  if (winner !== null) return finish(left, () => 'won');
  if (!game.rules.withdraw) return finish({ ...left, message: endedBy(seat, how) }, () => 'draw');
  const turnStartedAt = seat === seatToMove(game) ? now.toISOString() : game.turnStartedAt;
  const next = endedIfDecided({ ...left, state: game.rules.withdraw(game.state, seat), turnStartedAt });
  return next.status === 'over' ? { ...next, message: decidedBy(seat, how, next.seats) } : next;
}
