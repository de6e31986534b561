import { listOf, rich, t } from '../../text';
import { useSize } from '../../ui/use-size';
import type { BoardProps } from '../board';
import { TypedGuess } from '../parts/typed-guess';
import { Grid } from './grid';

type Props = BoardProps<'word-search'>;

function Words({ game: { view } }: Props) {
  const bonuses = view.found.filter(({ listed }) => !listed).map(({ word }) => word);
  return (
    // It scrolls if the words are many or have clues, and so a keyboard must be able to reach it.
    <section class="word-search-list" aria-label={t('page.wordSearch.words')} tabIndex={0}>
      <p class="word-search-totals">
        {view.category && <strong>{view.category}</strong>}
        <span>
          {rich('page.wordSearch.found', {
            found: <b>{view.words.filter(({ found }) => found).length}</b>,
            count: view.words.length,
          })}
        </span>
        <span>{rich('page.wordSearch.wrong', { count: <b>{view.wrongGuesses}</b> })}</span>
        {bonuses.length > 0 && <span>{t('page.wordSearch.bonuses', { words: listOf(bonuses) })}</span>}
      </p>
      <ul
        class="word-search-words"
        lang={view.language}
        dir={view.direction}
        aria-label={t('page.wordSearch.hiddenWords')}
      >
        {view.words.map(({ written, length, found, clue }, index) => (
          <li key={index} data-found={found}>
            {found && (
              <span role="img" aria-label={t('page.wordSearch.tick')}>
                ✓{' '}
              </span>
            )}
            <bdi>{written ?? t('page.wordSearch.length', { length })}</bdi>
            {clue && (
              <span class="word-search-clue">
                : <bdi>{clue}</bdi>
              </span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** On a low screen the words go beside the grid: bare if there is room for no more, and with the field if there is. */
function shapeOf({ width, height }: { width: number; height: number }) {
  if (width < 400) return width >= 0.9 * height ? 'low' : 'tall';
  return width >= 1.25 * height ? 'wide' : 'tall';
}

export function Board(props: Props) {
  const { game, canPlay, play, pending } = props;
  const room = useSize();
  return (
    <div
      class="word-search"
      ref={room.ref}
      data-shape={shapeOf(room)}
      data-clues={game.view.words.some(({ clue }) => clue)}
    >
      {/* Above the grid, so that a keyboard leaves both in view. Words on show have to be pointed out instead. */}
      {!game.options.showWords && game.status !== 'over' && (
        <TypedGuess
          label={t('page.wordSearch.type')}
          language={game.view.language}
          {...{ canPlay, pending }}
          onGuess={(word) => play({ word })}
        />
      )}
      <Grid {...props} />
      <Words {...props} />
    </div>
  );
}
