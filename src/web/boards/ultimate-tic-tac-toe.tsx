import { t } from '../text';
import type { BoardProps, GameUi } from './board';
import { type Cell, includesCell } from './parts/cells';
import { Mark, markOfSeat, MarkSquare, WinningLine } from './parts/marks';
import { useGridKeys } from './parts/use-grid-keys';
import './ultimate-tic-tac-toe.css';

const THREE_BY_THREE = [0, 1, 2].flatMap((row) => [0, 1, 2].map((col) => ({ row, col })));

function squaresOf(smallBoard: Cell): Cell[] {
  return THREE_BY_THREE.map(({ row, col }) => ({ row: smallBoard.row * 3 + row, col: smallBoard.col * 3 + col }));
}

function Board({ game, canPlay, play, pending, hint }: BoardProps<'ultimate-tic-tac-toe'>) {
  const { board, smallBoards, winningLine } = game.view;
  const keys = useGridKeys(board.length);

  return (
    <div class="ultimate-board" role="group" aria-label={t('page.board.label')} {...keys.grid}>
      {THREE_BY_THREE.map(({ row, col }, position) => {
        const squares = squaresOf({ row, col });
        const result = smallBoards[row]?.[col];
        const isActive = squares.some((place) => includesCell(game.legalMoves, place));
        const label = t('page.ultimate.smallBoard', { position, result: result ?? 'none', isActive });
        return (
          <div key={position} class="ultimate-small" role="group" aria-label={label} data-active={isActive}>
            {squares.map((place, index) => (
              <MarkSquare key={index} place={place} {...{ game, canPlay, pending, hint, keys, play }} />
            ))}
            {result && (
              <div class="ultimate-result" data-result={result} aria-hidden="true">
                {result === 'draw' ? t('page.ultimate.draw') : <Mark mark={result} />}
              </div>
            )}
          </div>
        );
      })}
      <WinningLine line={winningLine} />
    </div>
  );
}

function Icon() {
  return (
    <svg viewBox="0 0 64 64" fill="none" stroke-width="3" stroke-linecap="round" aria-hidden="true">
      <rect x="2" y="2" width="60" height="60" rx="8" fill="var(--baize)" />
      {THREE_BY_THREE.map(({ row, col }, index) => (
        <g key={index} transform={`translate(${5.5 + col * 18.5} ${5.5 + row * 18.5})`}>
          <rect width="16" height="16" rx="3" fill={index === 4 ? 'var(--gold)' : 'var(--card)'} />
          {index % 8 === 0 && <path d="m4 4 8 8m0-8-8 8" stroke="var(--berry)" />}
          {index === 2 && <circle cx="8" cy="8" r="4.5" stroke="var(--sky)" />}
          {![0, 2, 8].includes(index) && (
            <path d="M6 2v12m4-12v12M2 6h12M2 10h12" stroke="var(--felt)" stroke-width="0.8" />
          )}
        </g>
      ))}
    </svg>
  );
}

export const ui: GameUi<'ultimate-tic-tac-toe'> = {
  Icon,
  tagline: t('page.ultimate.tagline'),
  Board,
  seatNote: markOfSeat,
};
