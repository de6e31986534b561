import { useState } from 'preact/hooks';
import { t } from '../../text';
import { useLoaded } from '../../ui/hooks';
import { Pending } from '../../ui/notices';
import type { OwnClass } from '../api/classes';
import { readList, type Source } from '../api/lists';
import { SubpageTitle } from '../parts/controls';
import { routesOf } from '../routes';
import { EntriesForm } from './entries-form';
import { read, Review, type Reading } from './review';
import { SourceForm } from './source-form';

/** Two steps, each with a route of its own. Both stay in the page, so that Back and Forward lose nothing. */
export function NewListPage({ own, step }: { own: OwnClass; step: 'new-list' | 'check-list' }) {
  const [reading, setReading] = useState<Reading>();
  const [added, setAdded] = useState(0);
  const checking = step === 'check-list' && reading !== undefined;
  const to = routesOf(own);

  async function add(source: Source) {
    const first = await read(own, source);
    // If choosing a column would settle it, that is the next step.
    if (!first.preview && first.columns.length === 0) throw new Error(first.problem);
    setReading(first);
    setAdded(added + 1);
    location.assign(to.checkList);
  }

  return (
    <div class="stack medium">
      <SubpageTitle
        text={checking ? t('teacher.list.check') : t('teacher.list.addTitle')}
        back={t('teacher.list.all')}
        backTo={to.lists}
      />
      <div class="panel" hidden={checking}>
        <SourceForm onChosen={add} />
      </div>
      <div class="stack" hidden={!checking}>
        {reading && <Review key={added} own={own} reading={reading} onChange={setReading} />}
      </div>
    </div>
  );
}

export function CopyListPage({ own, id }: { own: OwnClass; id: string }) {
  const { value: list, problem } = useLoaded(() => readList(own, id), []);
  if (!list) return <Pending problem={problem} />;
  const name = list.name.length <= 70 ? t('teacher.list.copyName', { name: list.name }) : list.name;
  return (
    <div class="stack medium">
      <SubpageTitle text={t('teacher.list.editCopy')} back={list.name} backTo={routesOf(own).list(id)} />
      <p class="lead">{t('teacher.list.firstStays')}</p>
      <EntriesForm own={own} list={{ ...list, name }} />
    </div>
  );
}
