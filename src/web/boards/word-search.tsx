import type { GameUi, NewGame, OptionsProps } from './board';
import { Select } from '../ui/select';
import { CluesField } from './parts/clues-field';
import { WordListField } from './parts/word-list-field';
import { Board } from './word-search/board';
import './word-search.css';

const SIZES = [6, 9, 12, 15, 20];

function Options({ options, onChange, wordLists }: OptionsProps<'word-search'>) {
  const change = (changed: NewGame<'word-search'>) => {
    onChange({ ...options, ...changed });
  };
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
        value={options.size ?? 9}
        choices={SIZES.map((size) => [size, `${size} × ${size}`])}
        onChange={(size) => {
          change({ size });
        }}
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
      <Select
        label="Words to find"
        value={options.showWords ? 'shown' : 'secret'}
        choices={[
          ['secret', 'Kept secret'],
          ['shown', 'Shown'],
        ]}
        onChange={(choice) => {
          change({ showWords: choice === 'shown' });
        }}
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

export const ui: GameUi<'word-search'> = { Icon, tagline: 'Spot the hidden words', Board, Options };
