import { mention, phrase, type Phrase } from '../../kit/message';

/** How a seat left a game, or an offer of one. */
export type How = 'gaveUp' | 'ranOutOfTime' | 'neverMoved' | 'neverAnswered' | 'wentElsewhere';

export function calledOffBy(seat: number, how: How): Phrase {
  const who = mention(seat);
  return how === 'gaveUp' ? phrase('departure.callsOff', { who }) : phrase('departure.calledOff', { who, how });
}

export function endedBy(seat: number, how: How): Phrase {
  return phrase('departure.ends', { who: mention(seat), how });
}

/** Where the rules end the game once the seat is out. */
export function decidedBy(seat: number, how: How, seats: { outcome: string | null }[]): Phrase[] {
  const names = seats.flatMap(({ outcome }, each) => (outcome === 'won' ? mention(each) : []));
  return [
    phrase('departure.left', { who: mention(seat), how }),
    phrase('game.winners', { names, count: names.length }),
  ];
}

export function declinedBy(seat: number, how: How): Phrase {
  return phrase('rematch.declined', { who: mention(seat), how });
}

/** `winner` is the seat that has won by it, if any. */
export function leftBy(seat: number, how: How, winner: number | null): Phrase {
  const who = mention(seat);
  return winner === null
    ? phrase('departure.playOn', { who, how })
    : phrase('departure.winner', { who, how, winner: mention(winner) });
}
