import { useState } from 'preact/hooks';
import type { BoardProps } from '../board';
import { TypedGuess } from '../parts/typed-guess';
import { useGridKeys } from '../parts/use-grid-keys';
import { usePageKeys } from '../parts/use-page-keys';
import { Gallows } from './gallows';
import { Puzzle } from './puzzle';

const COLUMNS = 9;

export function Board({ game, canPlay, play, hint }: BoardProps<'hangman'>) {
  const { guessed, wrong, wrongWords, guessesLeft, category, clue } = game.view;
  const { language } = game.options;
  const { grid, cell } = useGridKeys(COLUMNS);
  const { compare } = new Intl.Collator(language, { sensitivity: 'base' });
  const named = [...guessed, ...(game.legalMoves ?? []).map(({ letter }) => letter)];
  // A finished game has no legal moves, but its keys should stay where they were.
  const [namedAtFirst] = useState(named);
  const alphabet = [...new Set([...namedAtFirst, ...named])].sort(compare);

  function guess(letter: string) {
    if (!guessed.includes(letter)) void play({ letter });
  }

  usePageKeys(({ key }) => {
    if (!canPlay || !/^\p{L}$/u.test(key)) return false;
    const typed = key.toLocaleLowerCase(language);
    const letter = alphabet.includes(typed) ? typed : alphabet.find((each) => compare(each, typed) === 0);
    if (letter) guess(letter);
    return letter !== undefined;
  });

  return (
    <div class="hangman">
      <div class="hangman-scene">
        <Gallows misses={wrong.length + wrongWords.length} sad={guessesLeft === 0} />
        <dl>
          {category && (
            <>
              <dt>Category</dt>
              <dd>{category}</dd>
            </>
          )}
          <dt>Wrong guesses left</dt>
          <dd>{guessesLeft}</dd>
        </dl>
      </div>
      {clue && (
        <p class="hangman-note">
          Clue: <b dir="auto">{clue}</b>
        </p>
      )}
      <Puzzle view={game.view} language={language} />
      {wrongWords.length > 0 && <p class="hangman-note">It is not: {wrongWords.join(', ')}</p>}
      {game.status !== 'over' && (
        <TypedGuess label="Or the whole answer" canPlay={canPlay} onGuess={(word) => play({ word })} />
      )}
      <div class="hangman-alphabet" role="group" aria-label="Letters" style={{ '--columns': COLUMNS }} {...grid}>
        {alphabet.map((letter, index) => {
          const verdict = wrong.includes(letter) ? 'wrong' : 'right';
          const used = guessed.includes(letter);
          const state = used ? verdict : hint?.letter === letter && 'hint';
          return (
            <button
              key={letter}
              type="button"
              {...cell(index)}
              lang={language}
              data-state={state}
              aria-label={state ? `${letter}, ${state}` : letter}
              aria-disabled={used || !canPlay}
              onClick={() => {
                guess(letter);
              }}
            >
              {letter}
            </button>
          );
        })}
      </div>
    </div>
  );
}
