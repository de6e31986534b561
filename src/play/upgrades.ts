import type { HangmanSetup } from '../games/hangman/types';
import type { MemoryState } from '../games/memory/types';
import type { TurnOrder } from '../games/tic-tac-toe/marks';
import { at } from '../kit/arrays';
import type { Message } from '../kit/message';
import type { Rulebook } from '../kit/rulebook';
import { FIRST_DEFAULT_LIST } from '../store/upgrades/word-lists';
import { FORMAT, isCalledOff, type GameChallenge, type GameRecord, type OnlineTerms, type Seat } from './record';
import { firstReason } from './results/ranking';
import { calledOffBy, leftBy, type How } from './turns/departure-messages';

/** How release 1.1.0 stored that someone had left. */
interface Departure {
  seat: number;
  how: 'gave up' | 'ran out of time' | 'called the game off' | 'did not move in time';
  winner: number | null;
}

const HOW: Record<Departure['how'], How> = {
  'gave up': 'gaveUp',
  'called the game off': 'gaveUp',
  'ran out of time': 'ranOutOfTime',
  'did not move in time': 'neverMoved',
};

/** A game as release 1.1.0 stored it. */
interface SecondRecord extends Omit<GameRecord, 'format' | 'message' | 'firstSeat' | 'challenge' | 'seats'> {
  format: 2;
  message: Message | Departure;
  challenge: (Omit<GameChallenge, 'movedEarlier' | 'missedEarlier'> & { missedEarlier: string[] }) | null;
  seats: Omit<Seat, 'sitsOut'>[];
}

/** A game as release 1.0.0 stored it. */
interface FirstRecord extends Omit<
  SecondRecord,
  'format' | 'defaultList' | 'challenge' | 'online' | 'seats' | 'earlierSeconds'
> {
  format: undefined;
  challenge: Pick<GameChallenge, 'id' | 'closesAt'> | null;
  online: Pick<OnlineTerms, 'joinCode' | 'secondsPerMove'> | null;
  seats: Omit<Seat, 'player' | 'erased' | 'ready' | 'sitsOut' | 'rating'>[];
}

/** Reads a game that any release stored. Every load comes through here, so no other code meets an older shape. */
export function upgradeRecord(rulebook: Rulebook, json: string): GameRecord {
  const game = JSON.parse(json) as GameRecord | SecondRecord | FirstRecord;
  game.rules = rulebook.rulesOfStored(game.kind);
  // A game's own fields change without the format.
  game.setup = game.rules.upgrade?.setup(game.setup) ?? game.setup;
  game.state = game.rules.upgrade?.state(game.state) ?? game.state;
  if (game.format === undefined) return fromSecond(fromFirst(game));
  if (game.format !== FORMAT) return fromSecond(game);
  if (!Object.hasOwn(game, 'message')) game.message = at(game.lastMoves, game.lastMoves.length - 1).message;
  return game;
}

/** A setup is stored with its challenge too. */
export function upgradeSetup(rulebook: Rulebook, kind: string, setup: object): object {
  return rulebook.rulesOfStored(kind).upgrade?.setup(setup) ?? setup;
}

function fromFirst(stored: FirstRecord): SecondRecord {
  const { rules, challenge, online, seats, round, unrankedBecause } = stored;
  return {
    ...stored,
    format: 2,
    defaultList: FIRST_DEFAULT_LIST,
    challenge: challenge && {
      ...challenge,
      groupId: null,
      date: null,
      isAttempt: unrankedBecause !== 'repeat-attempt',
      missedEarlier: [],
    },
    online: online && { ...online, rated: false, rematch: 'at-once', pool: null, unmovedSeats: [] },
    seats: seats.map((seat) => ({ ...seat, player: null, erased: false, ready: true, rating: null })),
    earlierSeconds: round > 1 && rules.scoring?.carriesOn ? null : 0,
  };
}

function fromSecond(stored: SecondRecord): GameRecord {
  const { state, challenge, online, seats, round } = stored;
  const firstSeat = (state as Partial<TurnOrder>).xSeat ?? 0;
  const unmovedSeats = seats.flatMap(({ bot }, seat) => (bot || hasMoved(stored, seat, firstSeat) ? [] : seat));
  return endingAtOwnWord({
    ...stored,
    format: FORMAT,
    message: messageOf(stored),
    firstSeat,
    challenge: challenge && {
      ...challenge,
      missedEarlier: challenge.missedEarlier.map((text) => ({ text })),
      movedEarlier: round > 1,
    },
    online: online && { ...online, unmovedSeats },
    seats: seats.map((seat) => ({ ...seat, sitsOut: false })),
  });
}

/** A stored sentence stays as it is. */
function messageOf({ message, status, seats }: SecondRecord): Message {
  if (typeof message !== 'object' || !('how' in message)) return message;
  const { seat, how, winner } = message;
  return isCalledOff({ status, seats }) ? calledOffBy(seat, HOW[how]) : leftBy(seat, HOW[how], winner);
}

/** Worked out from the order of turns, as 1.1.0 noted it only in matches and agreed rematches. */
function hasMoved({ kind, state, moveCount }: SecondRecord, seat: number, firstSeat: number): boolean {
  if (kind !== 'memory') return moveCount > (seat === firstSeat ? 0 : 1);
  const { turns, matchedFaces, matches, seatToMove, upCard } = state as MemoryState;
  const misses = turns - matchedFaces.length;
  return seat < misses || matches[seat] !== 0 || (seat === seatToMove && upCard !== null);
}

/** Up to 1.1.0, a hangman challenge with a word of its own went on, ranked, with words of the default list. */
function endingAtOwnWord(game: GameRecord): GameRecord {
  const { kind, challenge, setup, state, round, status, unrankedBecause } = game;
  if (kind !== 'hangman' || !challenge || (setup as HangmanSetup).word === null) return game;
  const isBeyond = round > 1 && status !== 'over';
  return {
    ...game,
    setup: { ...setup, rounds: 1 },
    state: { ...(state as object), wordNumber: round, roundsLeft: 0 },
    unrankedBecause: firstReason(unrankedBecause, isBeyond && 'repeat-attempt'),
  };
}
