import type { Game, MoveRequest } from '../api/types';
import { t } from '../text';
import type { BoardProps, GameUi, OptionsProps } from './board';
import { pictureOf } from './memory/pictures';
import { replay } from './memory/replay';
import { type Card, type Flip, useShownCards } from './memory/use-shown-cards';
import { HintStar } from './parts/hint-star';
import { Select } from '../ui/select';
import { useGridKeys } from './parts/use-grid-keys';
import './memory.css';

const DEFAULT_PAIRS = 10;
const PAIR_COUNTS = Array.from({ length: 31 }, (_, index) => index + 2);

/** Nearly square, with a full last row if one more column gives that. */
function columnsFor(cardCount: number): number {
  const side = Math.ceil(Math.sqrt(cardCount));
  return side < 8 && cardCount % side !== 0 && cardCount % (side + 1) === 0 ? side + 1 : side;
}

function cardLabel({ state, face }: Card, index: number, isPending: boolean, isHint: boolean): string {
  const picture = face === null ? '' : pictureOf(face).name;
  return t('page.memory.card', { number: index + 1, picture, state: isPending ? 'pending' : state, isHint });
}

function caption({ players }: Game<'memory'>, { seat, result }: Flip): string {
  const flip = { isMatch: result.match === true, picture: pictureOf(result.face).name };
  const name = players.length > 1 ? players[seat]?.label : undefined;
  return name === undefined ? t('page.memory.ownFlip', flip) : t('page.memory.flip', { ...flip, name });
}

/** Whatever a turn's first card shows, the same player turns another. Before it, the cards that are down are even. */
function foresee(game: Game<'memory'>, { card }: MoveRequest<'memory'>): Game<'memory'> | undefined {
  const down = game.legalMoves ?? [];
  return down.length % 2 === 0 ? { ...game, legalMoves: down.filter((move) => move.card !== card) } : undefined;
}

function Board({ game, canPlay, play, pending, hint }: BoardProps<'memory'>) {
  const { cards, flip } = useShownCards(game);
  const isBotFlipping = Boolean(game.players[game.seatToMove ?? -1]?.bot);
  const columns = columnsFor(cards.length);
  const keys = useGridKeys(columns);

  return (
    <div class="memory" style={{ '--columns': columns, '--rows': Math.ceil(cards.length / columns) }}>
      <div
        class="memory-table"
        role="group"
        aria-label={t('page.memory.cards')}
        aria-busy={isBotFlipping}
        {...keys.grid}
      >
        {cards.map((card, index) => {
          const isOpen = canPlay && game.legalMoves?.some((move) => move.card === index);
          const isPending = pending.some((move) => move.card === index);
          const isHint = hint?.card === index;
          return (
            <button
              key={index}
              type="button"
              class="memory-card"
              data-state={card.state}
              data-pending={isPending}
              aria-label={cardLabel(card, index, isPending, isHint)}
              aria-disabled={!isOpen}
              onClick={() => isOpen && void play({ card: index })}
              {...keys.cell(index)}
            >
              {card.face === null ? (
                <span class="memory-back" />
              ) : (
                <span class="memory-face">{pictureOf(card.face).emoji}</span>
              )}
              {isHint && <HintStar />}
            </button>
          );
        })}
      </div>
      <p class="memory-caption" aria-live="polite">
        {flip && caption(game, flip)}
      </p>
    </div>
  );
}

function Options({ options, onChange }: OptionsProps<'memory'>) {
  const { pairs = DEFAULT_PAIRS, ...others } = options;
  return (
    <Select
      label={t('page.memory.pairs')}
      value={pairs}
      choices={PAIR_COUNTS.map((count) => [count, t('page.memory.pairCount', { count })])}
      onChange={(count) => onChange(count === DEFAULT_PAIRS ? others : { ...others, pairs: count })}
    />
  );
}

function Icon() {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true">
      <g transform="rotate(-12 22 32)">
        <rect x="6" y="10" width="30" height="42" rx="5" fill="var(--baize)" />
        <path d="m20 22 7 9-7 9-7-9z" fill="var(--gold)" />
      </g>
      <g transform="rotate(10 43 34)">
        <rect x="28" y="13" width="30" height="42" rx="5" fill="var(--card)" stroke="var(--felt)" stroke-width="2" />
        <path d="M43 43c-16-10-7-21 0-13 7-8 16 3 0 13z" fill="var(--berry)" />
      </g>
    </svg>
  );
}

function seatNote({ view }: Game<'memory'>, seat: number): string {
  return t('page.memory.pairCount', { count: view.matches[seat] ?? 0 });
}

export const ui: GameUi<'memory'> = {
  Icon,
  tagline: t('page.memory.tagline'),
  Board,
  Options,
  seatNote,
  foresee,
  replay,
  scoreName: t('page.board.turns'),
  fewerIsBetter: true,
  defaults: { pairs: DEFAULT_PAIRS },
};
