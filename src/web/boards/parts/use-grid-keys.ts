import type { TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';

/** Where a key leads from a square. Squares are numbered row by row. */
function destination(key: string, from: number, columns: number, isMirrored: boolean): number | undefined {
  const rowStart = from - (from % columns);
  const rowEnd = rowStart + columns - 1;
  return {
    ArrowUp: from - columns,
    ArrowDown: from + columns,
    [isMirrored ? 'ArrowRight' : 'ArrowLeft']: Math.max(from - 1, rowStart),
    [isMirrored ? 'ArrowLeft' : 'ArrowRight']: Math.min(from + 1, rowEnd),
    Home: rowStart,
    End: rowEnd,
  }[key];
}

/** Makes a board one tab stop, with arrow keys inside it. Spread `grid` on the board and `cell(index)` on each button. */
export function useGridKeys(columns: number, direction = 'ltr') {
  const [current, setCurrent] = useState(0);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
    if (event.altKey || event.ctrlKey || event.metaKey || !(event.target instanceof HTMLElement)) return;
    const to = destination(event.key, Number(event.target.dataset.cell), columns, direction === 'rtl');
    if (to === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-cell="${to}"]`)?.focus();
  }

  return {
    grid: { onKeyDown },
    cell: (index: number) => ({
      'data-cell': index,
      tabIndex: index === current ? 0 : -1,
      onFocus: () => setCurrent(index),
    }),
  };
}
