import { bearer, bodyOf, client } from '../../api/client';
import type { BoardQuery } from '../../api/leaderboards';
import { PagedScores } from '../../leaderboard/paged-scores';
import { PeriodField, PeriodSteps, queryOf, useSpan } from '../../leaderboard/periods';
import { t } from '../../text';
import { Panel } from '../parts/controls';
import type { ClassProps } from './join-panel';

export function SeasonTab({ own, group: { timeZone } }: Omit<ClassProps, 'onChange'>) {
  const [span, setSpan] = useSpan('month');
  const when = queryOf(span, timeZone);
  function load(query: BoardQuery) {
    const params = { path: { board: 'season' }, query: { ...query, ...when } };
    return bodyOf(client.GET('/v1/leaderboards/{board}', { params, headers: bearer(own.key) }));
  }
  return (
    <div class="medium">
      <Panel title={t('page.boards.season')}>
        <p>{t('page.boards.seasonPoints')}</p>
        <PeriodField span={span} onChange={setSpan} />
        <PeriodSteps span={span} timeZone={timeZone} onChange={setSpan} />
        <PagedScores key={JSON.stringify(when)} load={load} scoreName={t('page.boards.points')} />
      </Panel>
    </div>
  );
}
