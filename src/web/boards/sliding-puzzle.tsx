import type { Game } from '../api/types';
import type { BoardProps, GameUi, OptionsProps } from './board';
import { cellLabel, type Cell } from './parts/cells';
import { Select } from '../ui/select';
import { usePageKeys } from './parts/use-page-keys';
import './sliding-puzzle.css';

type Puzzle = Game<'sliding-puzzle'>;

/** Where, seen from the gap, the tile lies that each arrow pushes into it. */
const PUSHED: Record<string, Cell> = {
  ArrowUp: { row: 1, col: 0 },
  ArrowDown: { row: -1, col: 0 },
  ArrowLeft: { row: 0, col: 1 },
  ArrowRight: { row: 0, col: -1 },
};

function placeOf({ view }: Puzzle, tile: number): Cell {
  const index = view.board.flat().indexOf(tile);
  return { row: Math.floor(index / view.size), col: index % view.size };
}

function moveOf({ legalMoves }: Puzzle, tile: number | undefined) {
  return legalMoves?.find((move) => move.tile === tile);
}

function Board({ game, canPlay, play, hint }: BoardProps<'sliding-puzzle'>) {
  const { size } = game.view;

  usePageKeys(({ key }) => {
    const pushed = PUSHED[key];
    if (!pushed || !canPlay) return false;
    const gap = placeOf(game, 0);
    const move = moveOf(game, game.view.board[gap.row + pushed.row]?.[gap.col + pushed.col]);
    if (move) void play(move);
    return true;
  });

  // In order of number, so that a tile keeps its element, and with it the focus, while it glides.
  const tiles = Array.from({ length: size * size - 1 }, (_, index) => index + 1);
  return (
    <div class="sliding-puzzle">
      <div class="sliding-puzzle-tray" role="group" aria-label="Tiles" style={{ '--size': size }}>
        {tiles.map((tile) => {
          const { row, col } = placeOf(game, tile);
          const movable = canPlay && moveOf(game, tile) !== undefined;
          const home = row * size + col + 1 === tile;
          const hinted = hint?.tile === tile;
          return (
            <button
              key={tile}
              type="button"
              class="sliding-puzzle-tile"
              style={{ '--row': row, '--col': col }}
              data-home={home}
              data-hinted={hinted}
              tabIndex={movable ? 0 : -1}
              aria-disabled={!movable}
              aria-label={`Tile ${tile}. ${cellLabel({ row, col }, home && 'in place', hinted && 'hint')}`}
              onClick={() => {
                if (movable) void play({ tile });
              }}
            >
              {tile}
            </button>
          );
        })}
      </div>
      <p>Press a tile by the gap, or an arrow key.</p>
    </div>
  );
}

function Options({ options, onChange }: OptionsProps<'sliding-puzzle'>) {
  return (
    <Select
      label="Difficulty"
      value={options.difficulty ?? 'easy'}
      choices={[
        ['easy', 'Easy (4 × 4)'],
        ['medium', 'Medium (5 × 5)'],
        ['hard', 'Hard (6 × 6)'],
      ]}
      onChange={(difficulty) => {
        onChange({ ...options, difficulty });
      }}
    />
  );
}

function Icon() {
  const tiles = [
    { x: 7, y: 7, fill: 'var(--felt-tint)' },
    { x: 33, y: 7, fill: 'var(--felt-tint)' },
    { x: 17, y: 33, fill: 'var(--gold)' },
  ];
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true" font-size="16" font-weight="800" text-anchor="middle">
      <rect x="2" y="2" width="60" height="60" rx="10" fill="var(--felt)" />
      {tiles.map(({ x, y, fill }, index) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          <rect width="24" height="24" rx="5" fill={fill} />
          <text x="12" y="18" fill="var(--ink)">
            {index + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}

export const ui: GameUi<'sliding-puzzle'> = {
  Icon,
  tagline: 'Slide the tiles into order',
  Board,
  Options,
  scoreName: 'Turns',
  fewerIsBetter: true,
};
