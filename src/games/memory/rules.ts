import { at, range } from '../../kit/arrays';
import { defineGame } from '../../kit/define-game';
import { mention, phrase, prompt, type Message, type Phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import type { Outcome, Step } from '../../kit/rules';
import { adviser } from './adviser';
import { drawing } from './drawing';
import type { MemoryCard, MemoryMove, MemoryState, MemoryTypes } from './types';

const DEFAULT_PAIRS = 10;

export const memory = defineGame<MemoryTypes>({
  kind: 'memory',
  title: phrase('memory.title'),
  howToPlay: phrase('memory.howToPlay'),
  creator: phrase('memory.creator'),
  seats: { min: 1, max: 6 },
  checksMoves: true,
  showsLegalMoves: true,
  drawing,
  ...adviser,
  scoring: { better: 'fewer', score: ({ turns }) => turns },

  setUp: ({ pairs = DEFAULT_PAIRS }) => ({ pairs }),
  deal: ({ pairs }, { random, seats, first }) => ({
    faces: random.shuffled([...range(pairs), ...range(pairs)]),
    matchedFaces: [],
    upCard: null,
    missedCards: null,
    matches: range(seats).map(() => 0),
    withdrawnSeats: [],
    seatToMove: first,
    turns: 0,
  }),
  greeting: (state) => toMover(state, phrase('memory.greeting', { pairs: pairsIn(state) }), 'turn.waitingFor'),

  seatToMove: ({ seatToMove }) => seatToMove,
  legalMoves,
  secondsToWatchMove: 1.5,

  play(state, { card }) {
    const fault = faultOf(state, card);
    if (fault) {
      const example = JSON.stringify(legalMoves(state)[0]);
      throw new Refusal('illegal-move', phrase('memory.notFaceDown'), {
        detail: `${fault} Flip one that is face down, such as ${example}.`,
      });
    }
    return state.upCard === null ? firstFlip(state, card) : secondFlip(state, state.upCard, card);
  },

  withdraw(state, seat) {
    const next = { ...state, withdrawnSeats: [...state.withdrawnSeats, seat] };
    return seat === state.seatToMove ? { ...next, upCard: null, seatToMove: nextSeat(next) } : next;
  },

  outcomes(state) {
    if (!isCleared(state)) return null;
    const top = leaders(state);
    const topOutcome: Outcome = top.length === 1 ? 'won' : 'draw';
    return state.matches.map((_count, seat) => (top.includes(seat) ? topOutcome : 'lost'));
  },

  view: (state) => ({
    cards: state.faces.map((face, card) => {
      const lying = cardState(state, card);
      return { state: lying, face: lying === 'down' ? null : face };
    }),
    lastMiss: state.missedCards?.map((card) => ({ card, face: at(state.faces, card) })) ?? null,
    matches: state.matches,
    turns: state.turns,
  }),

  summary: (state) =>
    phrase('memory.summary', { found: state.matchedFaces.length, pairs: pairsIn(state), turns: state.turns }),
});

function pairsIn({ faces }: MemoryState): number {
  return faces.length / 2;
}

function isCleared(state: MemoryState): boolean {
  return state.matchedFaces.length === pairsIn(state);
}

function cardState({ faces, matchedFaces, upCard }: MemoryState, card: number): MemoryCard['state'] {
  if (card === upCard) return 'up';
  return matchedFaces.includes(at(faces, card)) ? 'removed' : 'down';
}

function legalMoves(state: MemoryState): MemoryMove[] {
  return range(state.faces.length)
    .filter((card) => cardState(state, card) === 'down')
    .map((card) => ({ card }));
}

function faultOf(state: MemoryState, card: number): string | null {
  if (card >= state.faces.length) return `There is no card ${card}: the cards go from 0 to ${state.faces.length - 1}.`;
  const lying = cardState(state, card);
  if (lying === 'down') return null;
  return `Card ${card} ${lying === 'up' ? 'is already face up' : 'has already been matched'}.`;
}

function firstFlip(state: MemoryState, card: number): Step<MemoryTypes> {
  return {
    state: { ...state, upCard: card, missedCards: null },
    result: { face: at(state.faces, card), match: null },
    message: toMover(state, phrase('memory.findTwin'), 'memory.seeksTwin'),
  };
}

function secondFlip(state: MemoryState, firstCard: number, card: number): Step<MemoryTypes> {
  const face = at(state.faces, card);
  const turned = { ...state, upCard: null, turns: state.turns + 1 };
  if (face !== state.faces[firstCard]) {
    const seat = nextSeat(state);
    const who = mention(seat);
    const miss = phrase('memory.miss');
    return {
      state: { ...turned, missedCards: [firstCard, card], seatToMove: seat },
      result: { face, match: false },
      message: isAlone(state) ? miss : [miss, prompt(seat, who, phrase('turn.yoursByName', { who }))],
    };
  }
  const next = {
    ...turned,
    matchedFaces: [...state.matchedFaces, face],
    matches: state.matches.with(state.seatToMove, at(state.matches, state.seatToMove) + 1),
  };
  const message = isCleared(next) ? ending(next) : toMover(next, phrase('memory.match'), 'memory.othersMatch');
  return { state: next, result: { face, match: true }, message };
}

function isAlone({ matches }: MemoryState): boolean {
  return matches.length === 1;
}

/** Tells the others of the seat to move, if there are any. */
function toMover(
  state: MemoryState,
  words: Phrase,
  toOthers: 'turn.waitingFor' | 'memory.seeksTwin' | 'memory.othersMatch',
): Message {
  const seat = state.seatToMove;
  return isAlone(state) ? words : { seat, toMover: words, toOthers: phrase(toOthers, { who: mention(seat) }) };
}

function seatsInPlay({ matches, withdrawnSeats }: MemoryState): number[] {
  return range(matches.length).filter((seat) => !withdrawnSeats.includes(seat));
}

function nextSeat(state: MemoryState): number {
  const seats = seatsInPlay(state);
  return seats.find((seat) => seat > state.seatToMove) ?? at(seats, 0);
}

/** The seats with the most pairs, among those still playing. */
function leaders(state: MemoryState): number[] {
  const seats = seatsInPlay(state);
  const most = Math.max(...seats.map((seat) => at(state.matches, seat)));
  return seats.filter((seat) => state.matches[seat] === most);
}

function ending(state: MemoryState): Phrase {
  if (isAlone(state)) return phrase('memory.cleared', { pairs: pairsIn(state), turns: state.turns });
  const top = leaders(state);
  const seat = at(top, 0);
  const pairs = at(state.matches, seat);
  if (top.length === 1) return phrase('memory.won', { winner: mention(seat), pairs });
  return phrase('memory.drawn', { names: top.map((each) => mention(each)), pairs });
}
