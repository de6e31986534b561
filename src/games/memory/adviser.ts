import type { Advice, Adviser, AdviserInput, BotLevel } from '../../kit/advice';
import { at, range } from '../../kit/arrays';
import { phrase } from '../../kit/message';
import type { MemoryTypes, MemoryView } from './types';

/** How many of the latest flips, by any seat, a bot remembers. */
const FLIPS_REMEMBERED: Record<BotLevel, number> = { easy: 3, medium: 9, hard: Infinity };

/** The faces of the face-down cards that a player remembers, by card. */
type KnownFaces = Map<number, number>;

export const adviser: Adviser<MemoryTypes> = {
  usesHistory: true,

  hint(view, { history }) {
    const known = recall(view, history);
    return knownMatch(view, known) ?? explore(view, at(unknownCards(view, known), 0));
  },

  bot(view, { history, level, random }) {
    const known = recall(view, history.slice(-FLIPS_REMEMBERED[level]));
    // A forgetful bot that explored in a fixed order could flip the same cards for ever.
    return knownMatch(view, known)?.move ?? { card: random.pick(unknownCards(view, known)) };
  },
};

function recall(view: MemoryView, flips: AdviserInput<MemoryTypes>['history']): KnownFaces {
  const known: KnownFaces = new Map();
  for (const { move, result } of flips) {
    if (at(view.cards, move.card).state === 'down') known.set(move.card, result.face);
  }
  return known;
}

function downCards({ cards }: MemoryView): number[] {
  return range(cards.length).filter((card) => at(cards, card).state === 'down');
}

function unknownCards(view: MemoryView, known: KnownFaces): number[] {
  return downCards(view).filter((card) => !known.has(card));
}

function faceUp({ cards }: MemoryView): number | null {
  return cards.find(({ state }) => state === 'up')?.face ?? null;
}

/** The twin of the card that is up or, at the start of a turn, one card of a remembered pair. */
function knownMatch(view: MemoryView, known: KnownFaces): Advice<MemoryTypes> | null {
  const wanted = faceUp(view);
  const earlier = new Set<number>();
  for (const [card, face] of known) {
    if (face === wanted) {
      return { move: { card }, reason: phrase('memory.hint.twinSeen') };
    }
    if (wanted === null && earlier.has(face)) {
      return { move: { card }, reason: phrase('memory.hint.pairSeen') };
    }
    earlier.add(face);
  }
  return null;
}

function explore(view: MemoryView, card: number): Advice<MemoryTypes> {
  const move = { card };
  if (downCards(view).length <= 2) return { move, reason: phrase('memory.hint.lastPair') };
  return faceUp(view) === null
    ? { move, reason: phrase('memory.hint.newCard') }
    : { move, reason: phrase('memory.hint.twinUnseen') };
}
