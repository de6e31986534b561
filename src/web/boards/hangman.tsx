import type { Game } from '../api/types';
import { t } from '../text';
import type { GameUi, OptionsProps, Series } from './board';
import { Board } from './hangman/board';
import { Gallows } from './hangman/gallows';
import { CluesField } from './parts/clues-field';
import { WordListField } from './parts/word-list-field';
import './hangman.css';

function Options({ options, onChange, wordLists }: OptionsProps<'hangman'>) {
  return (
    <>
      <WordListField
        value={options.wordList}
        wordLists={wordLists}
        onChange={(wordList) => onChange({ ...options, wordList })}
      />
      <CluesField
        wordList={options.wordList ?? 'default'}
        value={options.clues}
        onChange={(clues) => onChange({ ...options, clues })}
      />
    </>
  );
}

/** A set number of words goes on to its last, and a streak for as long as they are solved. */
function series({ view: { wordNumber, roundsLeft }, players }: Game<'hangman'>): Series {
  const goesOn = roundsLeft === null ? players[0]?.outcome === 'won' : roundsLeft > 0;
  return {
    progress:
      wordNumber === null
        ? undefined
        : t('page.hangman.progress', { number: wordNumber, count: wordNumber + (roundsLeft ?? 0) }),
    nextLabel: goesOn ? t('page.hangman.nextWord') : undefined,
  };
}

export const ui: GameUi<'hangman'> = {
  Icon: () => <Gallows misses={6} />,
  tagline: t('page.hangman.tagline'),
  Board,
  Options,
  series,
  scoreName: t('page.hangman.solved'),
};
