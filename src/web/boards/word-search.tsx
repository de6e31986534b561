import { useLayoutEffect } from 'preact/hooks';
import { language } from '../language';
import { t } from '../text';
import type { GameUi, NewGame, OptionsProps } from './board';
import { Select } from '../ui/select';
import { CluesField } from './parts/clues-field';
import { WordListField } from './parts/word-list-field';
import { Board } from './word-search/board';
import './word-search.css';

const SIZES = [6, 9, 12, 15, 20];
const DEFAULT_SIZE = 9;
/** The built-in lists that have too few short entries for a smaller grid. A test deals every list at every size. */
const MIN_SIZES = new Map([['sayings', 12]]);

type Props = OptionsProps<'word-search'>;

function sizesFor(wordList = ''): number[] {
  return SIZES.filter((size) => size >= (MIN_SIZES.get(wordList) ?? 0));
}

function Options(props: Props) {
  const { options, onChange } = props;
  const { preset, showWords } = options;
  return (
    <>
      <Select
        label={t('page.wordSearch.puzzle')}
        value={preset}
        choices={[
          [undefined, t('page.wordSearch.newPuzzle')],
          ['classic', t('page.wordSearch.classic')],
        ]}
        onChange={(chosen) => onChange({ preset: chosen, showWords })}
      />
      {!preset && <NewPuzzleOptions {...props} />}
      <Select
        label={t('page.wordSearch.toFind')}
        value={showWords ? 'shown' : 'secret'}
        choices={[
          ['secret', t('page.wordSearch.secret')],
          ['shown', t('page.wordSearch.shown')],
        ]}
        onChange={(choice) => onChange({ ...options, showWords: choice === 'shown' })}
      />
    </>
  );
}

function NewPuzzleOptions({ options, onChange, wordLists }: Props) {
  const change = (changed: NewGame<'word-search'>) => {
    onChange({ ...options, ...changed });
  };
  const sizes = sizesFor(options.wordList);
  const size = options.size ?? DEFAULT_SIZE;
  // Options that were remembered may be too small for their list, too.
  useLayoutEffect(() => {
    if (!sizes.includes(size)) change({ size: sizes[0] });
  }, [options.wordList]);

  return (
    <>
      <WordListField
        value={options.wordList}
        wordLists={wordLists}
        onChange={(wordList) => {
          change({ wordList });
        }}
      />
      <Select
        label={t('page.board.size')}
        value={size}
        choices={sizes.map((side) => [side, t('page.board.sides', { side })])}
        onChange={(side) => change({ size: side })}
      />
      <Select
        label={t('page.wordSearch.diagonals')}
        value={options.diagonals === false ? 'no' : 'yes'}
        choices={[
          ['yes', t('page.wordSearch.slanting')],
          ['no', t('page.wordSearch.straight')],
        ]}
        onChange={(choice) => {
          change({ diagonals: choice === 'yes' });
        }}
      />
      <Select
        label={t('page.wordSearch.direction')}
        value={options.backwards ?? true}
        choices={[
          [true, t('page.wordSearch.backwards')],
          [false, t('page.wordSearch.forwards')],
        ]}
        onChange={(backwards) => change({ backwards })}
      />
      <CluesField
        wordList={options.wordList ?? 'default'}
        value={options.clues}
        onChange={(clues) => change({ clues })}
      />
    </>
  );
}

function Icon() {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true" font-size="14" font-weight="800" text-anchor="middle">
      <rect x="2" y="2" width="60" height="60" rx="10" fill="var(--mint)" />
      <path d="M15 15 49 49" stroke="var(--gold)" stroke-width="17" stroke-linecap="round" />
      {t('page.wordSearch.iconRows')
        .split(' ')
        .map((row, index) =>
          // One element for each letter, or Arabic ones would join.
          Array.from(row, (letter, col) => (
            <text
              key={`${index} ${col}`}
              x={language.direction === 'rtl' ? 49 - 17 * col : 15 + 17 * col}
              y={20 + 17 * index}
              fill="var(--night)"
            >
              {letter}
            </text>
          )),
        )}
    </svg>
  );
}

export const ui: GameUi<'word-search'> = {
  Icon,
  tagline: t('page.wordSearch.tagline'),
  Board,
  Options,
  defaults: { size: DEFAULT_SIZE, wordCount: 12, diagonals: true, backwards: true },
};
