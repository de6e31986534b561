import { at, inRows } from '../../kit/arrays';
import type { Drawing } from '../../kit/rules';
import { counted } from '../../kit/wording';
import type { MemoryTypes, MemoryView } from './types';

/** Faces are drawn as letters and signs, so that nobody takes one for a card's number. */
const FACES = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ@#$%&+';

export const drawing: Drawing<MemoryTypes> = {
  draw(view) {
    const { cards, lastMiss, matches, turns } = view;
    const drawn = cards.map((_card, card) => `${String(card).padStart(2)} ${drawCard(view, card)}`);
    const found = matches.reduce((sum, count) => sum + count, 0);
    const missed = lastMiss?.map(({ card, face }) => `card ${card} was ${at(FACES, face)}`);
    return [
      ...inRows(drawn, Math.ceil(Math.sqrt(cards.length))).map((row) => row.join('   ')),
      '',
      'Key: [?] face down   [A] face up   (A) just turned back   no brackets: matched',
      `Pairs found: ${found} of ${cards.length / 2}   Turns: ${turns}`,
      ...(missed ? [`Last turn: ${missed.join(' and ')}.`] : []),
    ];
  },
  seat: ({ matches }, seat) => counted(at(matches, seat), 'pair'),
  tell: ({ card }, { face, match }) => `card ${card} is ${at(FACES, face)}${match ? ', a match' : ''}`,
  prompt: () => 'Flip a card by its number:',
};

function drawCard({ cards, lastMiss }: MemoryView, card: number): string {
  const missed = lastMiss?.find((flip) => flip.card === card);
  if (missed) return `(${at(FACES, missed.face)})`;
  const { state, face } = at(cards, card);
  if (face === null) return '[?]';
  return state === 'up' ? `[${at(FACES, face)}]` : ` ${at(FACES, face)} `;
}
