import type { Replay } from '../board';
import { DOWN, MISS_MS } from './use-shown-cards';

/** With the longer look at a miss, this stays under the 1.5 s a flip that the server allows. */
const FLIP_MS = 900;

export const replay: Replay<'memory'> = {
  pauseMs: ({ lastMoves }) => (lastMoves.at(-1)?.result.match === false ? MISS_MS : FLIP_MS),

  rewind(earlier, { view, lastMoves }) {
    const laterMatches = lastMoves.slice(earlier.lastMoves.length).filter(({ result }) => result.match);
    const last = earlier.lastMoves.at(-1);
    const cards = view.cards.map((card, index): typeof card => {
      if (last?.result.match === null && last.move.card === index) return { state: 'up', face: last.result.face };
      return card.state === 'removed' && !laterMatches.some(({ result }) => result.face === card.face) ? card : DOWN;
    });
    const matches = view.matches.map((count, seat) => count - laterMatches.filter((flip) => flip.seat === seat).length);
    return { ...earlier, view: { ...view, cards, matches } };
  },
};
