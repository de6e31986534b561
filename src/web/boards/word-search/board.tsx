import type { BoardProps } from '../board';
import { TypedGuess } from '../parts/typed-guess';
import { Grid } from './grid';

type Props = BoardProps<'word-search'>;

function Words({ game: { view } }: Props) {
  const bonuses = view.found.filter(({ listed }) => !listed).map(({ word }) => word);
  return (
    // It scrolls if the words are many or have clues, and so a keyboard must be able to reach it.
    <section class="word-search-list" aria-label="Words" tabIndex={0}>
      <p class="word-search-totals">
        {view.category && <strong>{view.category}</strong>}
        <span>
          Found:{' '}
          <b>
            {view.words.filter(({ found }) => found).length} of {view.words.length}
          </b>
        </span>
        <span>
          Wrong: <b>{view.wrongGuesses}</b>
        </span>
        {bonuses.length > 0 && <span>Bonus words: {bonuses.join(', ')}</span>}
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
    </section>
  );
}

export function Board(props: Props) {
  const { game, canPlay, play } = props;
  return (
    <div class="word-search" data-clues={game.view.words.some(({ clue }) => clue)}>
      {/* Above the grid, so that a keyboard leaves both in view. Words on show have to be pointed out instead. */}
      {!game.options.showWords && game.status !== 'over' && (
        <TypedGuess label="Type a word" canPlay={canPlay} onGuess={(word) => play({ word })} />
      )}
      <Grid {...props} />
      <Words {...props} />
    </div>
  );
}
