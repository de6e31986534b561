import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../api/types';

type MemoryGame = Game<'memory'>;
export type Flip = MemoryGame['lastMoves'][number];

export interface Card {
  /** A card that `missed` is down by the rules, but still shown. */
  state: 'down' | 'up' | 'missed' | 'removed';
  face: number | null;
}

/** The cards as they are drawn, which can be some flips behind the game. */
interface ShownCards {
  version: number;
  cards: Card[];
  flip: Flip | null;
}

const DOWN: Card = { state: 'down', face: null };
const BOT_FLIP_MS = 900;
const MISS_MS = 1500;

function isByBot(game: MemoryGame, flip: Flip): boolean {
  return Boolean(game.players[flip.seat]?.bot);
}

/** A resumed game is shown as it stands. Flips are replayed only for a new game in which a bot moved first. */
function firstTable(game: MemoryGame): ShownCards {
  const [flip] = game.lastMoves;
  const isFresh = Date.parse(game.createdAt) > performance.timeOrigin;
  if (isFresh && flip?.version === 1 && isByBot(game, flip)) {
    return { version: 0, cards: game.view.cards.map(() => DOWN), flip: null };
  }
  return { version: game.version, cards: game.view.cards, flip: null };
}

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

/** Shows a person's flip at once, a bot's flips one after another, and a miss for a moment or until the next flip. */
export function useShownCards(game: MemoryGame) {
  const [table, setTable] = useState(() => firstTable(game));
  const waiting = game.lastMoves.filter(({ version }) => version > table.version);
  const [next] = waiting;

  useLayoutEffect(() => {
    const showsMiss = table.cards.some(({ state }) => state === 'missed');
    // With no flip left to show, the cards are drawn as the server's view has them.
    const following = next ? afterFlip(table.cards, next) : { ...table, cards: game.view.cards };
    if (following.cards === table.cards) return;

    let pause = showsMiss ? MISS_MS : 0;
    if (next) pause = isByBot(game, next) ? Math.max(pause, BOT_FLIP_MS) : 0;
    if (pause === 0) {
      setTable(following);
      return;
    }
    const timer = setTimeout(() => setTable(following), pause);
    return () => clearTimeout(timer);
  }, [game, table, next]);

  return { cards: table.cards, flip: table.flip, isBotFlipping: waiting.some((flip) => isByBot(game, flip)) };
}
