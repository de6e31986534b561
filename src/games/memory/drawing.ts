import { at, inRows } from '../../kit/arrays';
import type { Drawing } from '../../kit/drawing';
import { phrase, type Phrase } from '../../kit/message';
import type { MemoryTypes, MemoryView } from './types';

/** Faces are drawn as letters and signs, so that nobody takes one for a card's number. */
const FACES = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ@#$%&+';

export const drawing: Drawing<MemoryTypes> = {
  draw(view, say) {
    const { cards, lastMiss, matches, turns } = view;
    const drawn = cards.map((_card, card) => `${String(card).padStart(2)} ${drawCard(view, card)}`);
    const found = matches.reduce((sum, count) => sum + count, 0);
    const [first, second] = lastMiss ?? [];
    return [
      ...inRows(drawn, Math.ceil(Math.sqrt(cards.length))).map((row) => row.join('   ')),
      '',
      say(phrase('memory.key')),
      say(phrase('memory.totals', { found, pairs: cards.length / 2, turns })),
      ...(first && second ? [say(lastTurn(first, second))] : []),
    ];
  },
  seat: ({ matches }, seat) => phrase('memory.pairs', { pairs: at(matches, seat) }),
  tell: ({ card }, { face, match }) => phrase('memory.flip', { card, face: at(FACES, face), match: match === true }),
  prompt: () => phrase('memory.prompt'),
};

type Flip = NonNullable<MemoryView['lastMiss']>[number];

function lastTurn(first: Flip, second: Flip): Phrase {
  return phrase('memory.lastTurn', {
    first: first.card,
    firstFace: at(FACES, first.face),
    second: second.card,
    secondFace: at(FACES, second.face),
  });
}

function drawCard({ cards, lastMiss }: MemoryView, card: number): string {
  const missed = lastMiss?.find((flip) => flip.card === card);
  if (missed) return `(${at(FACES, missed.face)})`;
  const { state, face } = at(cards, card);
  if (face === null) return '[?]';
  return state === 'up' ? `[${at(FACES, face)}]` : ` ${at(FACES, face)} `;
}
