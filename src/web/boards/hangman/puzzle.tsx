import type { Schemas } from '../../api/types';
import { t } from '../../text';
import { lettersOf } from '../parts/letters';

interface Props {
  view: Schemas['HangmanView'];
  language: string;
}

/** The blanks, word by word. Once the round is over, the answer fills them as it was written. */
export function Puzzle({ view: { puzzle, direction, written }, language }: Props) {
  const words = puzzle.split(' ').map(lettersOf);
  const answers = written?.split(' ').map(lettersOf);
  const spelled = words.map((word) =>
    word.map((letter) => (letter === '_' ? t('page.hangman.blank') : letter)).join(' '),
  );
  // Arabic letters stand apart among blanks, but a whole word can hardly be read unless they join.
  const joined = written && /\p{sc=Arab}/u.test(written) ? written : null;
  return (
    <div aria-live="polite" aria-atomic="true">
      <p class="visually-hidden">
        {written ?? spelled.reduce((before, word) => t('page.hangman.spelledOn', { before, word }))}
      </p>
      <p
        class="hangman-puzzle"
        lang={language}
        dir={direction}
        aria-hidden="true"
        style={{ '--longest': Math.max(...words.map((word) => word.length)), '--length': puzzle.length }}
      >
        {joined ??
          words.map((word, wordIndex) => (
            <span key={wordIndex} class="hangman-word">
              {word.map((letter, index) => (
                <span key={index} data-slot={/[_\p{L}]/u.test(letter)} data-hidden={letter === '_'}>
                  {answers?.[wordIndex]?.[index] ?? (letter === '_' ? null : letter)}
                </span>
              ))}
            </span>
          ))}
      </p>
    </div>
  );
}
