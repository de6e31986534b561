import { useState } from 'preact/hooks';
import type { BoardProps } from '../board';
import { Grid } from './grid';

type Props = BoardProps<'word-search'>;

function TypedGuess({ canPlay, play }: Props) {
  const [word, setWord] = useState('');

  function submit(event: Event) {
    event.preventDefault();
    if (!canPlay || word.trim() === '') return;
    void play({ word });
    setWord('');
  }

  return (
    <form class="word-search-guess" onSubmit={submit}>
      <label class="field">
        Or type a word
        <input
          value={word}
          readOnly={!canPlay}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onInput={({ currentTarget }) => {
            setWord(currentTarget.value);
          }}
        />
      </label>
      <button class="button primary" aria-disabled={!canPlay}>
        Guess
      </button>
    </form>
  );
}

function Words({ game: { view } }: Props) {
  const extras = view.found.filter(({ listed }) => !listed).map(({ word }) => word);
  return (
    <>
      <p class="word-search-totals">
        {view.category && <strong>{view.category}</strong>}
        <span>
          Words found: <b>{view.wordsFound}</b>
        </span>
        <span>
          Wrong guesses: <b>{view.wrongGuesses}</b>
        </span>
      </p>
      <ul class="word-search-words" aria-label="Hidden words">
        {view.words.map(({ word, length, found }, index) => (
          <li key={index} data-found={found}>
            {found && (
              <span role="img" aria-label="Found:">
                ✓{' '}
              </span>
            )}
            {word ?? `${length} letters`}
          </li>
        ))}
      </ul>
      {extras.length > 0 && <p class="word-search-note">Extra words: {extras.join(', ')}</p>}
    </>
  );
}

export function Board(props: Props) {
  return (
    <div class="word-search">
      <Grid {...props} />
      <p class="word-search-note">Drag across a word, or press its two ends.</p>
      {/* Words that are on show have to be pointed out on the grid. */}
      {!props.game.options.showWords && <TypedGuess {...props} />}
      <Words {...props} />
    </div>
  );
}
