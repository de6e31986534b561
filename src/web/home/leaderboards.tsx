import { useState } from 'preact/hooks';
import { challengeScores, todaysPuzzles } from '../api/challenges';
import { listBoards, readBoard } from '../api/leaderboards';
import { groupWith, recentGames } from '../api/players';
import type { Kind } from '../api/types';
import { scoreNameOf } from '../boards';
import { isCalledOff } from '../game/seats';
import { NamedScores } from '../leaderboard/named-scores';
import { PagedScores } from '../leaderboard/paged-scores';
import { PeriodField, PeriodSteps, queryOf, useSpan } from '../leaderboard/periods';
import { currentPlayer } from '../player/session';
import { currentVisit } from '../player/visit';
import { routes } from '../routes';
import { t } from '../text';
import { useLoaded, useRefreshed } from '../ui/hooks';
import { Problem } from '../ui/notices';
import { Select } from '../ui/select';

const PAGE_SIZE = 10;
const SEASON = 'season';

/** The last first. */
async function gamesPlayed() {
  return currentPlayer() ? (await recentGames()).filter((game) => !isCalledOff(game)) : currentVisit().games;
}

async function loadBoards() {
  const player = currentPlayer();
  const [listed, [last], group] = await Promise.all([
    listBoards(),
    gamesPlayed(),
    player?.group ? groupWith(player.token) : null,
  ]);
  const boards: { board: string; title: string; kind?: Kind }[] = [...listed];
  if (group) boards.push({ board: SEASON, title: t('page.boards.season') });
  const lastPlayed =
    listed.find(({ board }) => board === last?.board) ?? listed.find(({ kind }) => kind === last?.kind);
  return { boards, first: lastPlayed ?? boards[0], timeZone: group?.timeZone };
}

/** One board at a time, with a row for each player. A member's are those of their class. */
export function Leaderboards() {
  const { value: { boards = [], first, timeZone = 'UTC' } = {}, problem } = useLoaded(loadBoards, []);
  const [chosen, setChosen] = useState<string>();
  const [span, setSpan] = useSpan('all');
  const shown = boards.find(({ board }) => board === chosen) ?? first;
  const kind = shown?.kind;
  // A rating has no period.
  const isRatings = shown?.board.startsWith('rating-');
  const group = currentPlayer()?.group ?? undefined;
  const when = isRatings ? {} : queryOf(span, timeZone);
  const rows = { by: 'player', group, ...when, limit: PAGE_SIZE } as const;
  const scoreName = kind ? scoreNameOf(kind) : t('page.boards.points');
  const title = t('page.boards.title', { isMember: group !== undefined });

  return (
    <section class="panel stack" aria-label={t('page.boards.title', { isMember: false })}>
      <h2>{title}</h2>
      <Problem text={problem} />
      {shown && (
        <>
          <div class="filters">
            <Select
              label={t('page.boards.game')}
              choices={boards.map((each) => [each.board, each.title])}
              value={shown.board}
              onChange={setChosen}
            />
            {!isRatings && <PeriodField span={span} onChange={setSpan} />}
          </div>
          <div class="side-by-side">
            <div class="stack">
              {!isRatings && <PeriodSteps span={span} timeZone={timeZone} onChange={setSpan} />}
              <div key={JSON.stringify([shown.board, when])} class="stack">
                <PagedScores
                  load={(query) => readBoard(shown.board, { ...query, ...rows })}
                  scoreName={isRatings ? t('page.boards.rating') : scoreName}
                />
                <p class="aside">
                  {t(isRatings ? 'page.boards.ratedGames' : kind ? 'page.boards.ties' : 'page.boards.seasonPoints')}
                </p>
                {!isRatings && !group && <NamedScores board={shown.board} when={when} scoreName={scoreName} />}
              </div>
            </div>
            {!isRatings && kind && <TodaysBoard kind={kind} />}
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
