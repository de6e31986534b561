import { useLayoutEffect } from 'preact/hooks';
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
        label="Puzzle"
        value={preset}
        choices={[
          [undefined, 'A new one each time'],
          ['classic', 'The classic, with words from C++'],
        ]}
        onChange={(chosen) => onChange({ preset: chosen, showWords })}
      />
      {!preset && <NewPuzzleOptions {...props} />}
      <Select
        label="Words to find"
        value={showWords ? 'shown' : 'secret'}
        choices={[
          ['secret', 'Kept secret'],
          ['shown', 'Shown'],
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
        label="Size"
        value={size}
        choices={sizes.map((side) => [side, `${side} × ${side}`])}
        onChange={(side) => change({ size: side })}
      />
      <Select
        label="Diagonals"
        value={options.diagonals === false ? 'no' : 'yes'}
        choices={[
          ['yes', 'Words may slant'],
          ['no', 'Rows and columns only'],
        ]}
        onChange={(choice) => {
          change({ diagonals: choice === 'yes' });
        }}
      />
      <Select
        label="Direction"
        value={options.backwards ?? true}
        choices={[
          [true, 'Words may run backwards'],
          [false, 'No backwards words'],
        ]}
        onChange={(backwards) => change({ backwards })}
      />
      <CluesField value={options.clues} onChange={(clues) => change({ clues })} />
    </>
  );
}

function Icon() {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true" font-size="14" font-weight="800" text-anchor="middle">
      <rect x="2" y="2" width="60" height="60" rx="10" fill="var(--berry-tint)" />
      <path d="M15 15 49 49" stroke="var(--gold)" stroke-width="17" stroke-linecap="round" />
      {['FOX', 'BUS', 'HEN'].map((row, index) => (
        <text key={row} x="15 32 49" y={20 + 17 * index} fill="var(--ink)">
          {row}
        </text>
      ))}
    </svg>
  );
}

export const ui: GameUi<'word-search'> = {
  Icon,
  tagline: 'Spot the hidden words',
  Board,
  Options,
  defaults: { size: DEFAULT_SIZE, wordCount: 12, diagonals: true, backwards: true },
};
