import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../text';
import { useSize } from '../../ui/use-size';
import type { BoardProps } from '../board';
import { fromOne, isSameCell, type Cell } from '../parts/cells';
import { Checking } from '../parts/checking';
import { useGridKeys } from '../parts/use-grid-keys';
import { lineOf, textOf, type Line } from './lines';
import { useMarking } from './use-marking';

const PENS = ['#8fdcc0', '#ffb3c4', '#a6cdff', '#d5bcff', '#ffc794', '#c5e58a'];
/** Up to this many squares a side, they are big enough for a finger on any phone. */
const MAX_UNZOOMED_SIDE = 9;

function Stroke({ line: { from, to }, color, width = 0.76 }: { line: Line; color: string; width?: number }) {
  return <path d={`M${from.col} ${from.row}L${to.col} ${to.row}`} stroke={color} stroke-width={width} />;
}

export function Grid({ game, canPlay, play, pending, hint }: BoardProps<'word-search'>) {
  const { cells: letters, language, direction, found, unfound } = game.view;
  const columns = letters[0]?.length ?? 0;
  const { grid, cell } = useGridKeys(columns, direction);
  const { marking, choose, stretchTo, handlers } = useMarking(
    letters,
    direction,
    (line) => void play({ ...line, allowSlip: true }),
  );
  const [isZoomed, setZoomed] = useState(false);
  const frame = useSize();
  const [sent] = pending;
  const sentLine = lineOf(sent);
  // The next word may be begun while the last is on its way.
  const canMark = canPlay || sent !== undefined;
  const hintMark = useRef<SVGGElement>(null);
  const hinted = lineOf(hint);

  useLayoutEffect(() => {
    if (isZoomed) hintMark.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [hint, isZoomed]);

  function instruction() {
    if (marking?.isHeld) return <b>{t('page.wordSearch.held', { word: textOf(marking, letters) })}</b>;
    return isZoomed ? t('page.wordSearch.pressEnds') : t('page.wordSearch.drag');
  }

  function nameOf(letter: string, square: Cell) {
    const wordsAt = (end: keyof Line) => found.filter((find) => isSameCell(square, find[end])).map(({ word }) => word);
    const [starts, ends] = [wordsAt('from'), wordsAt('to')];
    return t('page.wordSearch.square', {
      letter,
      ...fromOne(square),
      starts,
      ends,
      isStart: starts.length > 0,
      isEnd: ends.length > 0,
      hint: isSameCell(square, hint?.from) ? 'starts' : isSameCell(square, hint?.to) && 'ends',
    });
  }

  return (
    <>
      <div
        class="word-search-window"
        ref={frame.ref}
        dir={direction}
        style={{ '--window-width': `${frame.width}px`, '--window-height': `${frame.height}px` }}
        data-zoomed={isZoomed}
        data-markable={canMark}
      >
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
                <Stroke line={hinted} color="var(--highlight)" />
                <circle cx={hinted.from.col} cy={hinted.from.row} r="0.42" />
                <circle cx={hinted.to.col} cy={hinted.to.row} r="0.42" />
              </g>
            )}
            {sentLine && (
              <g class="word-search-sent">
                <Stroke line={sentLine} color="var(--soft-ink)" width={0.88} />
                <Stroke line={sentLine} color="var(--gold-tint)" />
              </g>
            )}
            {canMark && marking && (
              <g class="word-search-marking">
                <Stroke line={marking} color="var(--ink)" width={0.88} />
                <Stroke line={marking} color="var(--gold-tint)" />
                {marking.isHeld && <circle cx={marking.to.col} cy={marking.to.row} r="0.38" fill="var(--highlight)" />}
              </g>
            )}
          </svg>
          <div
            class="word-search-grid"
            role="group"
            lang={language}
            dir={direction}
            aria-label={t('page.words.letters')}
            {...grid}
            {...(canMark && handlers)}
          >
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
                    if (canMark) choose({ row, col });
                  }}
                >
                  {letter}
                </button>
              )),
            )}
          </div>
        </div>
      </div>
      <Checking guess={sentLine ? textOf(sentLine, letters) : sent?.word} />
      <div class="word-search-note">
        <p aria-live="polite">{canMark && instruction()}</p>
        {Math.max(columns, letters.length) > MAX_UNZOOMED_SIDE && (
          <button type="button" class="button small" onClick={() => setZoomed(!isZoomed)}>
            {isZoomed ? t('page.wordSearch.zoomOut') : t('page.wordSearch.zoomIn')}
          </button>
        )}
      </div>
    </>
  );
}
