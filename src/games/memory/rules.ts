import { at, range } from '../../kit/arrays';
import { Refusal } from '../../kit/refusal';
import type { Outcome, Rules, Step } from '../../kit/rules';
import { counted, listed, mention, prompt, type Message } from '../../kit/wording';
import { adviser } from './adviser';
import { drawing } from './drawing';
import type { MemoryCard, MemoryMove, MemoryState, MemoryTypes } from './types';

const DEFAULT_PAIRS = 10;

export const memory: Rules<MemoryTypes> = {
  kind: 'memory',
  title: 'Memory',
  howToPlay:
    'The cards lie face down, and each has a twin. On your turn, flip two. If they match, you keep them and go ' +
    'again. If not, they turn back over, so try to remember them! With friends, whoever finds the most pairs wins. ' +
    'On your own, find them all in as few turns as you can.',
  creator: 'A traditional card game, also called Concentration or Pelmanism. Nobody knows who made it up.',
  seats: { min: 1, max: 6 },
  verb: 'move',
  drawing,
  adviser,
  scoring: {
    better: 'fewer',
    boards: { memory: 'Memory' },
    board: () => 'memory',
    isStandard: ({ pairs }) => pairs === DEFAULT_PAIRS,
    score: ({ turns }) => turns,
  },

  setUp: ({ pairs = DEFAULT_PAIRS }) => ({ pairs }),
  options: ({ pairs }) => ({ pairs }),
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
  greeting: (state) =>
    toMover(state, `Can you find all ${pairsIn(state)} pairs? Flip a card!`, (who) => `Waiting for ${who}.`),

  seatToMove: ({ seatToMove }) => seatToMove,
  legalMoves,
  secondsToWatchMove: 1.5,

  play(state, { card }) {
    const fault = faultOf(state, card);
    if (fault) {
      const example = JSON.stringify(legalMoves(state)[0]);
      throw new Refusal('illegal-move', 'Pick one of the cards that are still face down.', {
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
    `You found ${state.matchedFaces.length} of ${pairsIn(state)} pairs in ${counted(state.turns, 'turn')}.`,
};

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
    message: toMover(state, 'Now find its twin!', (who) => `${who} is looking for its twin.`),
  };
}

function secondFlip(state: MemoryState, firstCard: number, card: number): Step<MemoryTypes> {
  const face = at(state.faces, card);
  const turned = { ...state, upCard: null, turns: state.turns + 1 };
  if (face !== state.faces[firstCard]) {
    const seat = nextSeat(state);
    const who = mention(seat);
    return {
      state: { ...turned, missedCards: [firstCard, card], seatToMove: seat },
      result: { face, match: false },
      message: isAlone(state) ? 'No match.' : prompt(seat, who, `Your turn, ${who}.`, 'No match.'),
    };
  }
  const next = {
    ...turned,
    matchedFaces: [...state.matchedFaces, face],
    matches: state.matches.with(state.seatToMove, at(state.matches, state.seatToMove) + 1),
  };
  const message = isCleared(next)
    ? ending(next)
    : toMover(next, 'A match! Go again.', (who) => `A match! ${who} goes again.`);
  return { state: next, result: { face, match: true }, message };
}

function isAlone({ matches }: MemoryState): boolean {
  return matches.length === 1;
}

function toMover(state: MemoryState, words: string, toOthers: (who: string) => string): Message {
  const seat = state.seatToMove;
  return isAlone(state) ? words : { seat, toMover: words, toOthers: toOthers(mention(seat)) };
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

function ending(state: MemoryState): string {
  if (isAlone(state)) return `You found all ${pairsIn(state)} pairs in ${counted(state.turns, 'turn')}!`;
  const top = leaders(state);
  const seat = at(top, 0);
  const pairs = counted(at(state.matches, seat), 'pair');
  if (top.length === 1) return `${mention(seat)} wins with ${pairs}!`;
  return `It's a draw between ${listed(top.map((each) => mention(each)))}, with ${pairs} each!`;
}
