import type { Schemas } from '../api/types';
import { t } from '../text';
import type { BoardProps, GameUi, OptionsProps } from './board';
import { fromOne, includesCell, isSameCell } from './parts/cells';
import { HintStar } from './parts/hint-star';
import { Select } from '../ui/select';
import { useGridKeys } from './parts/use-grid-keys';
import './where-is-it.css';

type Color = Schemas['WhereIsItResult']['color'];

const DEFAULT_SIZE = 8;
const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12];
const COLORS: Color[] = ['red', 'orange', 'yellow', 'black'];

/** Each colour has a symbol too: a flame, a ring, arrows and a cross. */
const SYMBOLS: Record<Color, string> = {
  red: 'M12 4c1 4 5.5 5.5 5.5 10.5a5.5 5.5 0 0 1-11 0c0-2 1-3.5 2-4.5l1.5 2c1.5-2 2-5 2-8z',
  orange: 'M12 5.5a6.5 6.5 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0z',
  yellow: 'M12 4v16M4 12h16M10 6l2-2 2 2m-4 12 2 2 2-2M6 10l-2 2 2 2m12-4 2 2-2 2',
  black: 'm8.5 8.5 7 7m0-7-7 7',
};

/** Fills 24 × 24 units of an SVG. */
function Swatch({ color }: { color: Color }) {
  return (
    <g class="where-is-it-swatch" data-color={color}>
      <rect width="24" height="24" rx="4" />
      <path d={SYMBOLS[color]} />
    </g>
  );
}

function Clue({ color }: { color: Color }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <Swatch color={color} />
    </svg>
  );
}

function Board({ game, canPlay, play, pending, hint }: BoardProps<'where-is-it'>) {
  const { board, size, hotSquare } = game.view;
  const keys = useGridKeys(size);

  function square(guessed: Color | null, row: number, col: number) {
    const place = { row, col };
    const color = isSameCell(place, hotSquare) ? 'red' : guessed;
    const isOpen = canPlay && includesCell(game.legalMoves, place);
    const isPending = includesCell(pending, place);
    const isHint = isSameCell(place, hint);
    return (
      <button
        key={`${row},${col}`}
        type="button"
        class="where-is-it-square"
        data-pending={isPending}
        aria-label={t('page.whereIsIt.square', { ...fromOne(place), color: color ?? 'none', isPending, isHint })}
        aria-disabled={!isOpen}
        onClick={() => isOpen && void play(place)}
        {...keys.cell(row * size + col)}
      >
        {color && <Clue color={color} />}
        {isPending && <span class="where-is-it-probe" />}
        {isHint && <HintStar />}
      </button>
    );
  }

  return (
    <div class="where-is-it">
      <div
        class="where-is-it-board"
        style={{ '--size': size }}
        role="group"
        aria-label={t('page.board.label')}
        {...keys.grid}
      >
        {board.flatMap((colors, row) => colors.map((color, col) => square(color, row, col)))}
      </div>
      <ul class="where-is-it-key" aria-label={t('page.whereIsIt.key')}>
        {COLORS.map((color) => (
          <li key={color}>
            <Clue color={color} />
            <span class="visually-hidden">{t('page.whereIsIt.color', { color })} </span>
            {t('page.whereIsIt.meaning', { color })}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Options({ options, onChange }: OptionsProps<'where-is-it'>) {
  const { size = DEFAULT_SIZE, ...others } = options;
  return (
    <Select
      label={t('page.board.size')}
      value={size}
      choices={SIZES.map((side) => [side, t('page.board.sides', { side })])}
      onChange={(side) => onChange(side === DEFAULT_SIZE ? others : { ...others, size: side })}
    />
  );
}

function Icon() {
  return (
    <svg viewBox="0 0 50 50" aria-hidden="true">
      {COLORS.map((color, index) => (
        <g key={color} transform={`translate(${(index % 2) * 26} ${index < 2 ? 0 : 26})`}>
          <Swatch color={color} />
        </g>
      ))}
    </svg>
  );
}

export const ui: GameUi<'where-is-it'> = {
  Icon,
  tagline: t('page.whereIsIt.tagline'),
  Board,
  Options,
  scoreName: t('page.board.turns'),
  fewerIsBetter: true,
  defaults: { size: DEFAULT_SIZE },
};
