import { useState } from 'preact/hooks';
import { type BoardQuery, listBoards, readBoard } from '../api/leaderboards';
import type { Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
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

/** Standings have each player's best game. The list has single games that were saved under a name. */
function rowChoices(): { label: string; query: BoardQuery }[] {
  const group = currentPlayer()?.group;
  const standings = group
    ? { label: 'Your class', query: { group } }
    : { label: 'Players', query: { by: 'player' as const } };
  return [standings, { label: 'Saved games', query: {} }];
}

export function Leaderboards({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  const { value: boards, problem } = useLoaded(listBoards, []);
  const [chosen, setChosen] = useState<string>();
  const [period, setPeriod] = useState<Schemas['Period']>('all');
  const [whose, setWhose] = useState(0);
  const shown = boards?.find(({ board }) => board === chosen) ?? boards?.[0];
  // A rating is a player's, and has no period.
  const isRatings = shown?.board.startsWith('rating-');
  const choices = rowChoices();
  const rows = isRatings ? { group: currentPlayer()?.group ?? undefined } : { period, ...choices[whose]?.query };
  const about = catalogue.find(({ kind }) => kind === shown?.kind);

  return (
    <section class="panel stack" aria-label="Leaderboards">
      <h2>Leaderboards</h2>
      <Problem text={problem} />
      {boards && shown && about && (
        <>
          <Select
            label="Game"
            choices={boards.map(({ board, title }) => [board, title])}
            value={shown.board}
            onChange={setChosen}
          />
          {!isRatings && (
            <div class="filters">
              <Select
                label="Period"
                choices={Object.entries(PERIODS) as [Schemas['Period'], string][]}
                value={period}
                onChange={setPeriod}
              />
              <Select
                label="Scores of"
                choices={choices.map(({ label }, index) => [index, label])}
                value={whose}
                onChange={setWhose}
              />
            </div>
          )}
          <PagedScores
            key={`${shown.board} ${period} ${whose}`}
            load={(query) => readBoard(shown.board, { ...query, ...rows, limit: PAGE_SIZE })}
            scoreName={isRatings ? 'Rating' : scoreNameOf(about.kind)}
          />
          {isRatings && <p class="aside">Players are listed once they have played five rated games.</p>}
        </>
      )}
    </section>
  );
}
