import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../api/types';

type MemoryGame = Game<'memory'>;
export type Flip = MemoryGame['lastMoves'][number];

export interface Card {
  /** A card that `missed` is down by the rules, but still shown. */
  state: 'down' | 'up' | 'missed' | 'removed';
  face: number | null;
}

/** The cards as they are drawn, which for a moment after a miss is not as the game has them. */
interface ShownCards {
  version: number;
  cards: Card[];
  flip: Flip | null;
}

export const DOWN = { state: 'down', face: null } as const;
export const MISS_MS = 1500;

function afterFlip(cards: Card[], flip: Flip): ShownCards {
  const { face, match } = flip.result;
  const state = match === null ? 'up' : match ? 'removed' : 'missed';
  const turned = cards.map((card, index): Card => {
    if (index === flip.move.card) return { state, face };
    if (card.state === 'up') return match === null ? DOWN : { ...card, state };
    return card.state === 'missed' ? DOWN : card;
  });
  return { version: flip.version, cards: turned, flip };
}

/** Shows each flip at once, and a miss for a moment or until the next flip. */
export function useShownCards({ version, view, lastMoves }: MemoryGame): ShownCards {
  const [table, setTable] = useState<ShownCards>({ version, cards: view.cards, flip: null });

  useLayoutEffect(() => {
    const next = lastMoves.find((flip) => flip.version > table.version);
    if (!next && table.cards === view.cards) return;

    // With no flip left to show, the cards are drawn as the view has them.
    const catchUp = () => setTable(next ? afterFlip(table.cards, next) : { ...table, cards: view.cards });
    if (next || !table.cards.some(({ state }) => state === 'missed')) {
      catchUp();
      return;
    }
    const timer = setTimeout(catchUp, MISS_MS);
    return () => clearTimeout(timer);
  }, [view, table]);

  return table;
}
