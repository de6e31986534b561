import type { Advice, Adviser, BotLevel, AdviserInput } from '../../kit/advice';
import { at, range } from '../../kit/arrays';
import type { MemoryTypes, MemoryView } from './types';

/** How many of the latest flips, by any seat, a bot remembers. */
const FLIPS_REMEMBERED: Record<BotLevel, number> = { easy: 3, medium: 9, hard: Infinity };

/** The faces of the face-down cards that a player remembers, by card. */
type KnownFaces = Map<number, number>;

export const adviser: Adviser<MemoryTypes> = {
  usesHistory: true,

  hint(input) {
    const { view } = input;
    const known = recall(input, Infinity);
    return knownMatch(view, known) ?? explore(view, at(unknownCards(view, known), 0));
  },

  bot(input, level, random) {
    const { view } = input;
    const known = recall(input, FLIPS_REMEMBERED[level]);
    // A forgetful bot that explored in a fixed order could flip the same cards for ever.
    return knownMatch(view, known)?.move ?? { card: random.pick(unknownCards(view, known)) };
  },
};

function recall({ view, history }: AdviserInput<MemoryTypes>, flips: number): KnownFaces {
  const known: KnownFaces = new Map();
  for (const { move, result } of history.slice(-flips)) {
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
      return { move: { card }, reason: 'This card was turned over before, and it matches the one that is face up.' };
    }
    if (wanted === null && earlier.has(face)) {
      return { move: { card }, reason: 'This card and its twin have both been turned over before. Collect the pair!' };
    }
    earlier.add(face);
  }
  return null;
}

function explore(view: MemoryView, card: number): Advice<MemoryTypes> {
  const move = { card };
  if (downCards(view).length <= 2) return { move, reason: 'Only one pair is left, so the last two cards must match!' };
  return faceUp(view) === null
    ? { move, reason: 'No two cards seen so far make a pair. Try this new one, and remember it.' }
    : { move, reason: 'The twin has not been seen yet, so try a card that nobody has turned over.' };
}
