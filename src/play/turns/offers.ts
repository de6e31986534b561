import { at } from '../../kit/arrays';
import { playerOf, type Caller } from '../../people/caller';
import { awaitedSeats, isAgreedRematch, isCalledOff, type GameRecord, type Seat } from '../record';
import { declinedBy, type How } from './departure-messages';
import { FREE_SEAT, isInvited, isSharedScreen, isUntaken, seatOf, withSeats } from './seats';
import { callOff } from './turns';

// An offer is an agreed rematch that waits for its players' answers.

const OFFER_MS = 5 * 60 * 1000;

export function isOffered(game: GameRecord): boolean {
  return game.status === 'waiting' && isAgreedRematch(game);
}

/** When those who have not answered count as having declined. Null if there are none. */
export function endOfOffer(game: GameRecord): Date | null {
  return isOffered(game) && awaitedSeats(game).length > 0 ? new Date(Date.parse(game.createdAt) + OFFER_MS) : null;
}

/**
 * The seats for the next round, with the caller's under their current name if it is theirs alone. An agreed rematch does not wait for someone
 * who sat the last round out or has been deleted, if two others remain.
 */
export function seatsAfter(finished: GameRecord, caller: Caller): Seat[] {
  const own = seatOf(finished, caller);
  const isAgreed = finished.online?.rematch === 'agreed';
  const hasLeft = ({ erased, sitsOut }: Seat, index: number) =>
    erased || (sitsOut && index !== own && !isCalledOff(finished));
  const staying = finished.seats.filter((seat, index) => !hasLeft(seat, index));
  const goesOnWithout = isAgreed && staying.length > 1 && finished.rules.withdraw !== undefined;
  return finished.seats.map((seat, index) => {
    const sitsOut = goesOnWithout && hasLeft(seat, index);
    if (seat.erased && !sitsOut) return FREE_SEAT;
    const name = (index === own && !isSharedScreen(finished) ? playerOf(caller)?.name : undefined) ?? seat.name;
    const isAsked = isAgreed || isInvited(finished, seat);
    const ready = !isAsked || index === own || isUntaken(seat) || seat.bot !== null;
    return { ...seat, name, outcome: null, ready, sitsOut };
  });
}

export function agree(offer: GameRecord, seat: number, now: Date): GameRecord {
  return withSeats(offer, offer.seats.with(seat, { ...at(offer.seats, seat), ready: true, sitsOut: false }), now);
}

/** Takes these seats out of the offer. It is called off unless two seats remain and a person in one has accepted it. */
export function decline(offer: GameRecord, leaving: number[], how: How, now: Date): GameRecord {
  const seats = offer.seats.map((seat, index) =>
    leaving.includes(index) ? { ...seat, ready: false, sitsOut: true } : seat,
  );
  const rest = seats.filter(({ sitsOut }) => !sitsOut);
  const isWanted = rest.length > 1 && rest.some((seat) => seat.ready && !seat.bot && !isUntaken(seat));
  if (isWanted && offer.rules.withdraw) return withSeats(offer, seats, now);
  return callOff(offer, declinedBy(at(leaving, 0), how), now);
}
