// What both kinds of tic-tac-toe are drawn with.
import { t } from '../../text';
import type { BoardProps } from '../board';
import { type Cell, fromOne, includesCell, isSameCell } from './cells';
import { HintStar } from './hint-star';
import type { useGridKeys } from './use-grid-keys';
import './marks.css';

type MarkBoardProps = BoardProps<'tic-tac-toe'> | BoardProps<'ultimate-tic-tac-toe'>;

export function Mark({ mark }: { mark: 'X' | 'O' }) {
  return (
    <svg class="mark" data-mark={mark} viewBox="0 0 100 100" aria-hidden="true">
      {mark === 'X' ? <path d="M26 26 74 74M74 26 26 74" /> : <circle cx="50" cy="50" r="27" />}
    </svg>
  );
}

/** A stroke through three places of a 3×3 board. */
export function WinningLine({ line }: { line: Cell[] | null }) {
  if (!line) return null;
  return (
    <svg class="mark-line" viewBox="-0.5 -0.5 3 3" role="img" aria-label={t('page.marks.winningLine')}>
      <polyline points={line.map(({ row, col }) => `${col},${row}`).join(' ')} pathLength={1} />
    </svg>
  );
}

interface MarkSquareProps extends Pick<MarkBoardProps, 'game' | 'canPlay' | 'pending' | 'hint'> {
  place: Cell;
  isWinning?: boolean;
  keys: ReturnType<typeof useGridKeys>;
  play: (place: Cell) => unknown;
}

export function MarkSquare({ game, canPlay, pending, hint, place, isWinning = false, keys, play }: MarkSquareProps) {
  const { board, marks } = game.view;
  const mark = board[place.row]?.[place.col];
  const isPending = includesCell(pending, place);
  const shownMark = isPending ? marks[game.seatToMove ?? -1] : mark;
  const isOpen = canPlay && includesCell(game.legalMoves, place);
  const isLatest = isSameCell(place, game.lastMoves.at(-1)?.move);
  const isHint = isSameCell(place, hint);

  return (
    <button
      type="button"
      class="mark-square"
      data-latest={isLatest}
      data-pending={isPending}
      aria-label={t('page.marks.square', {
        ...fromOne(place),
        mark: isPending ? 'pending' : (mark ?? 'none'),
        isLatest,
        isWinning,
        isHint,
      })}
      aria-disabled={!isOpen}
      onClick={() => isOpen && play(place)}
      {...keys.cell(place.row * board.length + place.col)}
    >
      {shownMark && <Mark mark={shownMark} />}
      {isHint && <HintStar />}
    </button>
  );
}

export function markOfSeat(game: MarkBoardProps['game'], seat: number): string {
  return game.view.marks[seat] ?? '';
}
