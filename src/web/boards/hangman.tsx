import type { GameUi, OptionsProps } from './board';
import { Board } from './hangman/board';
import { Gallows } from './hangman/gallows';
import { WordListField } from './parts/word-list-field';
import './hangman.css';

function Options({ options, onChange, wordLists }: OptionsProps<'hangman'>) {
  return (
    <WordListField
      value={options.wordList}
      wordLists={wordLists}
      onChange={(wordList) => {
        onChange({ ...options, wordList });
      }}
    />
  );
}

export const ui: GameUi<'hangman'> = {
  Icon: () => <Gallows misses={6} />,
  tagline: 'Guess the secret word',
  Board,
  Options,
  scoreName: 'Streak',
};
