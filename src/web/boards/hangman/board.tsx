import { useState } from 'preact/hooks';
import { listOf, rich, t } from '../../text';
import { useSize } from '../../ui/use-size';
import type { BoardProps } from '../board';
import { Checking } from '../parts/checking';
import { TypedGuess } from '../parts/typed-guess';
import { useGridKeys } from '../parts/use-grid-keys';
import { usePageKeys } from '../parts/use-page-keys';
import { Gallows } from './gallows';
import { Puzzle } from './puzzle';

/** Nine keys in a row are narrower than a finger on a phone, so one that has the height gets another row. */
function columnsFor(width: number, language: string): number {
  // Kana come in fives.
  if (/^ja\b/.test(language)) return 10;
  return width < 430 && innerHeight >= 700 ? 7 : 9;
}

export function Board({ game, canPlay, play, pending, hint }: BoardProps<'hangman'>) {
  const { puzzle, direction, guessed, wrong, wrongWords, guessesLeft, category, clue } = game.view;
  const { language } = game.options;
  const [sent] = pending;
  const room = useSize();
  const columns = columnsFor(room.width, language);
  const { grid, cell } = useGridKeys(columns, direction);
  const { compare } = new Intl.Collator(language, { sensitivity: 'base' });
  const named = [...guessed, ...(game.legalMoves ?? []).map(({ letter }) => letter)];
  // A finished game has no legal moves, but its keys should stay where they were.
  const [namedAtFirst] = useState(named);
  const isLast = (letter: string) => Number(letter === 'ー');
  const alphabet = [...new Set([...namedAtFirst, ...named])].sort((a, b) => isLast(a) - isLast(b) || compare(a, b));

  function guess(letter: string) {
    if (canPlay && !guessed.includes(letter)) void play({ letter });
  }

  /** One letter cannot be meant as the whole of a longer answer. */
  function guessTyped(word: string) {
    const [letter, ...others] = word.toLocaleLowerCase(language).match(/\p{L}\p{M}*/gu) ?? [];
    const isAnswerLonger = /[_\p{L}].*[_\p{L}]/u.test(puzzle);
    return play(letter && others.length === 0 && isAnswerLonger ? { letter } : { word });
  }

  usePageKeys(({ key }) => {
    if (!canPlay || !/^\p{L}$/u.test(key)) return false;
    const typed = key.toLocaleLowerCase(language);
    // Collation takes أ for a hamza, but whoever types it means the alef under it.
    const [bare = typed] = direction === 'rtl' && !alphabet.includes(typed) ? typed.normalize('NFD') : [];
    const letter = alphabet.includes(bare) ? bare : alphabet.find((each) => compare(each, bare) === 0);
    if (letter) guess(letter);
    return letter !== undefined;
  });

  return (
    <div class="hangman" ref={room.ref} data-low={room.height <= 400}>
      <div class="hangman-scene">
        <Gallows misses={wrong.length + wrongWords.length} sad={guessesLeft === 0} />
        <dl>
          {category && (
            <>
              <dt>{t('page.hangman.category')}</dt>
              <dd>
                <bdi>{category}</bdi>
              </dd>
            </>
          )}
          <dt>{t('page.hangman.guessesLeft')}</dt>
          <dd>{guessesLeft}</dd>
        </dl>
      </div>
      {clue && <p class="hangman-note">{rich('page.hangman.clue', { clue: <b dir="auto">{clue}</b> })}</p>}
      <Puzzle view={game.view} language={language} />
      {wrongWords.length > 0 && (
        <p class="hangman-note">{t('page.hangman.wrongWords', { words: listOf(wrongWords) })}</p>
      )}
      {game.status !== 'over' && (
        <TypedGuess label={t('page.hangman.wholeAnswer')} {...{ language, canPlay, pending }} onGuess={guessTyped} />
      )}
      <Checking guess={sent?.letter ?? sent?.word} />
      <div
        class="hangman-alphabet"
        role="group"
        aria-label={t('page.words.letters')}
        lang={language}
        dir={direction}
        style={{ '--columns': columns }}
        {...grid}
      >
        {alphabet.map((letter, index) => {
          const verdict = wrong.includes(letter) ? 'wrong' : 'right';
          const used = guessed.includes(letter);
          const unused = sent?.letter === letter ? 'pending' : hint?.letter === letter && 'hint';
          const state = used ? verdict : unused;
          return (
            <button
              key={letter}
              type="button"
              {...cell(index)}
              data-state={state}
              aria-label={t('page.hangman.key', { letter, state })}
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
