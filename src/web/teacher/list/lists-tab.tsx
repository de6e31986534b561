import { t } from '../../text';
import { useRefreshed } from '../../ui/hooks';
import type { OwnClass } from '../api/classes';
import { listsOf } from '../api/lists';
import { Panel } from '../parts/controls';
import { Freshness, REFRESH_MS } from '../parts/live';
import { routesOf } from '../routes';
import { describeList } from './language';

export function ListsTab({ own }: { own: OwnClass }) {
  const live = useRefreshed(() => listsOf(own), [], REFRESH_MS);
  const to = routesOf(own);
  return (
    <Panel
      title={t('teacher.list.all')}
      action={
        <a class="button primary" href={to.newList}>
          {t('teacher.list.add')}
        </a>
      }
    >
      <Freshness live={live} />
      {live.value?.length === 0 && <p class="nothing-yet">{t('teacher.list.none')}</p>}
      <ul class="link-list">
        {live.value?.map((list) => (
          <li key={list.id}>
            <a href={to.list(list.id)}>
              <bdi>{list.name}</bdi>
              <span class="aside">{describeList(list)}</span>
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
