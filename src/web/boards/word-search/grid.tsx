import type { BoardProps } from '../board';
import { cellLabel, isSameCell, type Cell } from '../parts/cells';
import { lettersOf } from '../parts/letters';
import { useGridKeys } from '../parts/use-grid-keys';
import type { Line } from './lines';
import { useMarking } from './use-marking';

const PENS = ['#8fdcc0', '#ffb3c4', '#a6cdff', '#d5bcff', '#ffc794', '#c5e58a'];

function Stroke({ line: { from, to }, color, width = 0.76 }: { line: Line; color: string; width?: number }) {
  return <path d={`M${from.col} ${from.row}L${to.col} ${to.row}`} stroke={color} stroke-width={width} />;
}

export function Grid({ game, canPlay, play, hint }: BoardProps<'word-search'>) {
  const { found, unfound } = game.view;
  const letters = game.view.grid.map(lettersOf);
  const columns = letters[0]?.length ?? 0;
  const { grid, cell } = useGridKeys(columns);
  const { marking, choose, stretchTo, handlers } = useMarking(letters, (line) => void play(line));
  const hinted = hint?.from && hint.to && { from: hint.from, to: hint.to };

  function nameOf(letter: string, square: Cell) {
    const notes = [
      ...found.filter(({ from }) => isSameCell(square, from)).map(({ word }) => `start of ${word}`),
      ...found.filter(({ to }) => isSameCell(square, to)).map(({ word }) => `end of ${word}`),
      isSameCell(square, hint?.from) && 'hint starts',
      isSameCell(square, hint?.to) && 'hint ends',
    ];
    return `${letter}. ${cellLabel(square, ...notes)}`;
  }

  return (
    <div class="word-search-sheet" style={{ '--columns': columns, '--side': Math.max(columns, letters.length) }}>
      <svg viewBox={`-0.5 -0.5 ${columns} ${letters.length}`} aria-hidden="true">
        {unfound?.map((line, index) => (
          <g key={index}>
            <Stroke line={line} color="var(--soft-ink)" />
            <Stroke line={line} color="var(--card)" width={0.68} />
          </g>
        ))}
        {found.map((find, index) => (
          <g key={index} class="word-search-find">
            <Stroke line={find} color={PENS[index % PENS.length] ?? 'none'} width={find.listed ? 0.76 : 0.3} />
          </g>
        ))}
        {hinted && (
          <g class="word-search-hint">
            <Stroke line={hinted} color="var(--gold)" />
            <circle cx={hinted.from.col} cy={hinted.from.row} r="0.42" />
            <circle cx={hinted.to.col} cy={hinted.to.row} r="0.42" />
          </g>
        )}
        {canPlay && marking && (
          <g class="word-search-marking">
            <Stroke line={marking} color="var(--ink)" width={0.88} />
            <Stroke line={marking} color="var(--gold-tint)" />
          </g>
        )}
      </svg>
      <div class="word-search-grid" role="group" aria-label="Letters" {...grid} {...(canPlay && handlers)}>
        {letters.flatMap((line, row) =>
          line.map((letter, col) => (
            <button
              key={row * columns + col}
              type="button"
              {...cell(row * columns + col)}
              aria-label={nameOf(letter, { row, col })}
              aria-pressed={isSameCell({ row, col }, marking?.from)}
              aria-disabled={!canPlay}
              onKeyUp={() => {
                stretchTo({ row, col });
              }}
              onClick={() => {
                if (canPlay) choose({ row, col });
              }}
            >
              {letter}
            </button>
          )),
        )}
      </div>
    </div>
  );
}
