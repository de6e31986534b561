import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Schemas } from '../../api/types';
import { t } from '../../text';

type View = Schemas['WordSearchView'];

/** Tried in turn until all fits: the list's type in points, and the least height of the grid in millimetres. */
const FITS = [
  [13, 150],
  [11, 150],
  [10, 140],
  [9, 130],
  [8, 120],
  [7, 110],
  [6, 100],
  [5.5, 90],
] as const;

interface SheetProps {
  title: string;
  view: View;
  /** What to list under the grid. */
  words: boolean;
  clues?: boolean;
  /** Clues always are. */
  numbered?: boolean;
  answers?: boolean;
  onFit?: (fits: boolean) => void;
}

/** One printed page, which suits both A4 and Letter. */
export function Sheet({ title, view, words, clues = false, numbered = false, answers = false, onFit }: SheetProps) {
  const sheet = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = sheet.current;
    if (!element) return;
    element.classList.remove('runs-on');
    const fitsAt = ([points, millimetres]: (typeof FITS)[number]) => {
      element.style.setProperty('--type', `${points}pt`);
      element.style.setProperty('--grid', `${millimetres}mm`);
      return element.scrollHeight <= element.clientHeight;
    };
    const fits = FITS.some(fitsAt);
    // If it needs another page anyway, it may as well be easy to read.
    if (!fits) fitsAt(FITS[2]);
    element.classList.toggle('runs-on', !fits);
    onFit?.(fits);
  }, [words, clues]);

  return (
    <section class="paper" aria-label={answers ? t('teacher.sheet.key') : t('teacher.sheet.puzzle')}>
      <div class="sheet" ref={sheet}>
        <div class="sheet-head">
          <h2>
            <bdi>{title}</bdi>
          </h2>
          <p class={answers ? undefined : 'name-line'}>{answers ? t('teacher.sheet.key') : t('teacher.sheet.name')}</p>
        </div>
        <div class="sheet-grid">
          <Grid view={view} places={(answers && view.unfound) || []} />
        </div>
        <p>{answers ? t('teacher.sheet.dots') : instructionsFor(view)}</p>
        {(words || clues) && (
          <ol
            lang={view.language}
            dir={view.direction}
            class={clues ? 'numbered with-clues' : numbered ? 'numbered' : undefined}
          >
            {view.words.map(({ written, clue, length }, index) => (
              <li key={index}>
                {/* A word without a clue is given, or nobody could know to look for it. */}
                {(words || !clue) && <bdi class="word">{written}</bdi>}
                {clues && clue && (
                  <>
                    {words && ': '}
                    <bdi>{clue}</bdi>
                    {!words && ` (${length})`}
                  </>
                )}
              </li>
            ))}
          </ol>
        )}
      </div>
    </section>
  );
}

function instructionsFor({ words, unfound }: View): string {
  const directions = (unfound ?? []).map(({ direction }) => direction);
  const slant = directions.some((direction) => direction.includes('-'));
  const backwards = directions.some((direction) => /up|backward/.test(direction));
  return t('teacher.sheet.instructions', { count: words.length, slant, backwards });
}

function Grid({ view, places }: { view: View; places: Schemas['WordSearchFind'][] }) {
  const { cells: rows, language, direction } = view;
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  // In hundredths of a square, because browsers round very small font sizes.
  const at = (square: number) => 100 * square + 50;
  const xOf = (col: number) => at(direction === 'rtl' ? width - 1 - col : col);
  // A syllable of several signs is wider than a letter.
  const hasWide = rows.flat().some((square) => square.length > 2);
  return (
    <svg
      viewBox={`-10 -10 ${100 * width + 20} ${100 * height + 20}`}
      lang={language}
      data-wide={hasWide}
      role="img"
      aria-label={t('teacher.sheet.grid')}
    >
      <rect x={-5} y={-5} width={100 * width + 10} height={100 * height + 10} rx={20} />
      {places.map(({ from, to }, index) => {
        const [across, down] = [xOf(to.col) - xOf(from.col), 100 * (to.row - from.row)];
        const turn = (Math.atan2(down, across) * 180) / Math.PI;
        return (
          <g key={index} class="answer" transform={`translate(${xOf(from.col)} ${at(from.row)}) rotate(${turn})`}>
            <rect x={-39} y={-39} width={Math.hypot(across, down) + 78} height={78} rx={39} />
            <circle cx={-39} r={9} />
          </g>
        );
      })}
      {rows.flatMap((letters, row) =>
        letters.map((letter, col) => (
          <text key={`${row} ${col}`} x={xOf(col)} y={at(row) + 18}>
            {letter}
          </text>
        )),
      )}
    </svg>
  );
}
