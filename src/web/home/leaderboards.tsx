import { useState } from 'preact/hooks';
import { asPlayer, bodyOf, client } from '../api/client';
import type { Schemas } from '../api/types';
import { uiOf } from '../boards';
import { PagedScores } from '../leaderboard/paged-scores';
import { currentPlayer } from '../player/session';
import { useLoaded } from '../ui/hooks';
import { Problem } from '../ui/notices';
import { Select } from '../ui/select';

const PAGE_SIZE = 10;
const PERIODS: Record<Schemas['Period'], string> = {
  all: 'All time',
  month: 'This month',
  week: 'This week',
  day: 'Today',
};

/** A player's scores go into standings, and a guest's onto the list. Whichever has one's own comes first. */
function rowChoices(): { label: string; query: { group?: string; by?: 'player' } }[] {
  const player = currentPlayer();
  const guests = { label: 'Guests', query: {} };
  if (player?.group) return [{ label: 'Your class', query: { group: player.group } }, guests];
  return player ? [{ label: 'Players', query: { by: 'player' } }, guests] : [guests];
}

export function Leaderboards({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  const { value: boards, problem } = useLoaded(() => bodyOf(client.GET('/v1/leaderboards')), []);
  const [chosen, setChosen] = useState<string>();
  const [period, setPeriod] = useState<Schemas['Period']>('all');
  const [whose, setWhose] = useState(0);
  const shown = boards?.items.find(({ board }) => board === chosen) ?? boards?.items[0];
  // A rating is a player's, and has no period.
  const isRatings = shown?.board.startsWith('rating-');
  const choices = rowChoices();
  const rows = isRatings ? { group: currentPlayer()?.group ?? undefined } : { period, ...choices[whose]?.query };
  const about = catalogue.find(({ kind }) => kind === shown?.kind);

  function load(board: string, cursor: string | undefined) {
    const params = { path: { board }, query: { cursor, limit: PAGE_SIZE, ...rows } };
    return bodyOf(client.GET('/v1/leaderboards/{board}', { params, headers: asPlayer() }));
  }

  return (
    <section class="panel stack" aria-label="Leaderboards">
      <h2>Leaderboards</h2>
      <Problem text={problem} />
      {boards && shown && about && (
        <>
          <div class="row">
            <Select
              label="Game"
              choices={boards.items.map(({ board, title }) => [board, title])}
              value={shown.board}
              onChange={setChosen}
            />
            {!isRatings && (
              <Select
                label="Period"
                choices={Object.entries(PERIODS) as [Schemas['Period'], string][]}
                value={period}
                onChange={setPeriod}
              />
            )}
          </div>
          {!isRatings && choices.length > 1 && (
            <Select
              label="Scores of"
              choices={choices.map(({ label }, index) => [index, label])}
              value={whose}
              onChange={setWhose}
            />
          )}
          <PagedScores
            key={`${shown.board} ${period} ${whose}`}
            load={(cursor) => load(shown.board, cursor)}
            scoreName={isRatings ? 'Rating' : (uiOf(about.kind).scoreName ?? 'Score')}
          />
          {isRatings && <p class="aside">Players are listed once they have played five rated games.</p>}
        </>
      )}
    </section>
  );
}
