import type { BoardProps } from '../board';
import { TypedGuess } from '../parts/typed-guess';
import { Grid } from './grid';

type Props = BoardProps<'word-search'>;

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
        {view.words.map(({ word, length, found, clue }, index) => (
          <li key={index} data-found={found}>
            {found && (
              <span role="img" aria-label="Found:">
                ✓{' '}
              </span>
            )}
            {word ?? `${length} letters`}
            {clue && <bdi class="word-search-clue">: {clue}</bdi>}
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
      {!props.game.options.showWords && (
        <TypedGuess label="Or type a word" canPlay={props.canPlay} onGuess={(word) => props.play({ word })} />
      )}
      <Words {...props} />
    </div>
  );
}
