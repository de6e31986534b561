import { useState } from 'preact/hooks';
import { challengeScores, todaysPuzzles } from '../api/challenges';
import { listBoards, readBoard } from '../api/leaderboards';
import { recentGames } from '../api/players';
import type { About, Kind, Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
import { isCalledOff } from '../game/seats';
import { NamedScores } from '../leaderboard/named-scores';
import { PagedScores } from '../leaderboard/paged-scores';
import { currentPlayer } from '../player/session';
import { currentVisit } from '../player/visit';
import { routes } from '../routes';
import { t } from '../text';
import { useLoaded, useRefreshed } from '../ui/hooks';
import { Problem } from '../ui/notices';
import { Select } from '../ui/select';

const PAGE_SIZE = 10;
const PERIODS = ['all', 'month', 'week', 'day'] as const;

/** The last first. */
async function gamesPlayed() {
  return currentPlayer() ? (await recentGames()).filter((game) => !isCalledOff(game)) : currentVisit().games;
}

async function loadBoards() {
  const [boards, [last]] = await Promise.all([listBoards(), gamesPlayed()]);
  const lastPlayed =
    boards.find(({ board }) => board === last?.board) ?? boards.find(({ kind }) => kind === last?.kind);
  return { boards, first: lastPlayed ?? boards[0] };
}

/** One board at a time, with a row for each player. A member's are those of their class. */
export function Leaderboards({ catalogue }: { catalogue: About[] }) {
  const { value: { boards = [], first } = {}, problem } = useLoaded(loadBoards, []);
  const [chosen, setChosen] = useState<string>();
  const [period, setPeriod] = useState<Schemas['Period']>('all');
  const shown = boards.find(({ board }) => board === chosen) ?? first;
  const kind = catalogue.find((about) => about.kind === shown?.kind)?.kind;
  // A rating has no period.
  const isRatings = shown?.board.startsWith('rating-');
  const group = currentPlayer()?.group ?? undefined;
  const rows = { by: 'player', group, period: isRatings ? 'all' : period, limit: PAGE_SIZE } as const;
  const title = t('page.boards.title', { isMember: group !== undefined });

  return (
    <section class="panel stack" aria-label={t('page.boards.title', { isMember: false })}>
      <h2>{title}</h2>
      <Problem text={problem} />
      {shown && kind && (
        <>
          <div class="filters">
            <Select
              label={t('page.boards.game')}
              choices={boards.map((each) => [each.board, each.title])}
              value={shown.board}
              onChange={setChosen}
            />
            {!isRatings && (
              <Select
                label={t('page.boards.period')}
                choices={PERIODS.map((each) => [each, t('page.boards.periodName', { period: each })])}
                value={period}
                onChange={setPeriod}
              />
            )}
          </div>
          <div class="side-by-side">
            <div key={`${shown.board} ${period}`} class="stack">
              <PagedScores
                load={(query) => readBoard(shown.board, { ...query, ...rows })}
                scoreName={isRatings ? t('page.boards.rating') : scoreNameOf(kind)}
              />
              <p class="aside">{isRatings ? t('page.boards.ratedGames') : t('page.boards.ties')}</p>
              {!isRatings && !group && (
                <NamedScores board={shown.board} period={period} scoreName={scoreNameOf(kind)} />
              )}
            </div>
            {!isRatings && <TodaysBoard kind={kind} />}
          </div>
        </>
      )}
    </section>
  );
}

function TodaysBoard({ kind }: { kind: Kind }) {
  const puzzle = useRefreshed(todaysPuzzles, []).value?.find((each) => each.kind === kind);
  if (!puzzle) return null;
  return (
    <div key={puzzle.id} class="stack" role="group" aria-label={t('page.boards.today')}>
      <PagedScores
        caption={t('page.boards.today')}
        load={(query) => challengeScores(puzzle.id, { ...query, limit: PAGE_SIZE })}
        scoreName={scoreNameOf(kind)}
      />
      <a class="button" href={routes.daily(kind)}>
        {t('page.boards.toToday')}
      </a>
    </div>
  );
}
