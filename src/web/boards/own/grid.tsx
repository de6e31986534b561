import { t } from '../../text';
import { HintStar } from '../parts/hint-star';
import { useGridKeys } from '../parts/use-grid-keys';

export interface Cell {
  text: string;
  label: string | null;
  move: object | null;
}

/** Gives the attributes of a button that plays a move. */
export type Taps = (move: object | null) => { 'data-hint': boolean };

export function Grid({ rows, taps }: { rows: Cell[][]; taps: Taps }) {
  const columns = Math.max(1, ...rows.map(({ length }) => length));
  const longest = Math.max(2, ...rows.flat().map(({ text }) => Array.from(text).length));
  const keys = useGridKeys(columns);
  return (
    <div class="own-grid" style={{ '--columns': columns, '--rows': rows.length, '--longest': longest }} {...keys.grid}>
      {rows.flatMap((cells, row) =>
        cells.map(({ text, label, move }, col) => {
          const tap = taps(move);
          const place = t('own.square', { row: row + 1, col: col + 1, text, isEmpty: !text.trim() });
          return (
            <button
              key={`${row} ${col}`}
              type="button"
              class="mark-square"
              style={{ gridRow: row + 1, gridColumn: col + 1 }}
              aria-label={`${label ?? place} ${tap['data-hint'] ? t('own.hinted') : ''}`.trim()}
              {...tap}
              {...keys.cell(row * columns + col)}
            >
              {tap['data-hint'] && <HintStar />}
              <bdi>{text}</bdi>
            </button>
          );
        }),
      )}
    </div>
  );
}
