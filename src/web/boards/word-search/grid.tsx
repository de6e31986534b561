import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../board';
import { cellLabel, isSameCell, type Cell } from '../parts/cells';
import { lettersOf } from '../parts/letters';
import { useGridKeys } from '../parts/use-grid-keys';
import { textOf, type Line } from './lines';
import { useMarking } from './use-marking';

const PENS = ['#8fdcc0', '#ffb3c4', '#a6cdff', '#d5bcff', '#ffc794', '#c5e58a'];
/** Up to this many squares a side, they are big enough for a finger on any phone. */
const MAX_UNZOOMED_SIDE = 9;

function Stroke({ line: { from, to }, color, width = 0.76 }: { line: Line; color: string; width?: number }) {
  return <path d={`M${from.col} ${from.row}L${to.col} ${to.row}`} stroke={color} stroke-width={width} />;
}

export function Grid({ game, canPlay, play, hint }: BoardProps<'word-search'>) {
  const { found, unfound } = game.view;
  const letters = game.view.grid.map(lettersOf);
  const columns = letters[0]?.length ?? 0;
  const { grid, cell } = useGridKeys(columns);
  const { marking, choose, stretchTo, handlers } = useMarking(
    letters,
    (line) => void play({ ...line, allowSlip: true }),
  );
  const [isZoomed, setZoomed] = useState(false);
  const hintMark = useRef<SVGGElement>(null);
  const hinted = hint?.from && hint.to && { from: hint.from, to: hint.to };

  useLayoutEffect(() => {
    if (isZoomed) hintMark.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [hint, isZoomed]);

  function instruction() {
    if (marking?.isHeld) return <b>To guess “{textOf(marking, letters)}”, press its last letter.</b>;
    return isZoomed ? 'Press the two ends of a word.' : 'Drag across a word, or press its two ends.';
  }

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
    <>
      <div class="word-search-window" data-zoomed={isZoomed}>
        <div class="word-search-sheet" style={{ '--columns': columns, '--rows': letters.length }}>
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
              <g class="word-search-hint" ref={hintMark}>
                <Stroke line={hinted} color="var(--gold)" />
                <circle cx={hinted.from.col} cy={hinted.from.row} r="0.42" />
                <circle cx={hinted.to.col} cy={hinted.to.row} r="0.42" />
              </g>
            )}
            {canPlay && marking && (
              <g class="word-search-marking">
                <Stroke line={marking} color="var(--ink)" width={0.88} />
                <Stroke line={marking} color="var(--gold-tint)" />
                {marking.isHeld && <circle cx={marking.to.col} cy={marking.to.row} r="0.38" fill="var(--gold)" />}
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
      </div>
      <div class="word-search-note">
        <p aria-live="polite">{canPlay && instruction()}</p>
        {Math.max(columns, letters.length) > MAX_UNZOOMED_SIDE && (
          <button type="button" class="button small" onClick={() => setZoomed(!isZoomed)}>
            {isZoomed ? 'Zoom out' : 'Zoom in'}
          </button>
        )}
      </div>
    </>
  );
}
