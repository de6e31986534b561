import { t } from '../text';
import type { BoardProps, GameUi } from './board';
import { includesCell } from './parts/cells';
import { markOfSeat, MarkSquare, WinningLine } from './parts/marks';
import { useGridKeys } from './parts/use-grid-keys';
import './tic-tac-toe.css';

function Board({ game, canPlay, play, pending, hint }: BoardProps<'tic-tac-toe'>) {
  const { board, winningLine } = game.view;
  const keys = useGridKeys(board.length);
  const places = board.flatMap((marks, row) => marks.map((_mark, col) => ({ row, col })));

  return (
    <div class="tic-tac-toe-board" role="group" aria-label={t('page.board.label')} {...keys.grid}>
      {places.map((place, index) => (
        <MarkSquare
          key={index}
          place={place}
          isWinning={includesCell(winningLine, place)}
          {...{ game, canPlay, pending, hint, keys, play }}
        />
      ))}
      <WinningLine line={winningLine} />
    </div>
  );
}

function Icon() {
  return (
    <svg viewBox="0 0 64 64" fill="none" stroke-width="3.5" stroke-linecap="round" aria-hidden="true">
      <path d="M23 5v54M41 5v54M5 23h54M5 41h54" stroke="var(--felt)" stroke-width="2.5" />
      <path d="m8 8 9 9m0-9-9 9m19.5 10.5 9 9m0-9-9 9M47 47l9 9m0-9-9 9" stroke="var(--berry)" />
      <circle cx="51.5" cy="12.5" r="5" stroke="var(--sky)" />
      <circle cx="12.5" cy="32" r="5" stroke="var(--sky)" />
    </svg>
  );
}

export const ui: GameUi<'tic-tac-toe'> = { Icon, tagline: t('page.ticTacToe.tagline'), Board, seatNote: markOfSeat };
