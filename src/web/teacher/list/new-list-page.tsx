import { rich, t } from '../../text';
import { useLoaded } from '../../ui/hooks';
import { Pending } from '../../ui/notices';
import type { OwnClass } from '../api/classes';
import { readList, type Source } from '../api/lists';
import { SubpageTitle } from '../parts/controls';
import { useDraft } from '../parts/drafts';
import { routesOf } from '../routes';
import { EntriesForm, type Edits } from './entries-form';
import { read, Review, type Reading } from './review';
import { SourceForm, type Typed } from './source-form';

/** Two steps, each with a route of its own. */
export function NewListPage({ own, step }: { own: OwnClass; step: 'new-list' | 'check-list' }) {
  const [typed = {}, setTyped] = useDraft<Typed>(own.id, 'typed');
  const [reading, setReading] = useDraft<Reading>(own.id, 'reading');
  const [edits, setEdits] = useDraft<Edits>(own.id, 'edits');
  const checking = step === 'check-list' && reading !== undefined;
  const to = routesOf(own);

  function review(next?: Reading) {
    setReading(next);
    setEdits();
  }

  function forget() {
    review();
    setTyped();
  }

  async function add(source: Source) {
    const first = await read(own, source);
    // If choosing a column would settle it, that is the next step.
    if (!first.preview && first.columns.length === 0) throw new Error(first.problem);
    // The same list again keeps its corrections.
    if (JSON.stringify(first) !== JSON.stringify(reading)) review(first);
    location.assign(to.checkList);
  }

  return (
    <div class="stack medium">
      <SubpageTitle
        text={checking ? t('teacher.list.check') : t('teacher.list.addTitle')}
        back={t('teacher.list.all')}
        backTo={to.lists}
      />
      {reading && !checking && (
        <div class="notice wrapping spread">
          <p>
            {rich('teacher.list.unsaved', { name: <bdi>{reading.source.name}</bdi>, isEdited: edits !== undefined })}
          </p>
          <a class="button" href={to.checkList}>
            {t('teacher.list.goOn')}
          </a>
        </div>
      )}
      {/* It stays in the page, as a chosen file cannot be put back into it. */}
      <div class="panel" hidden={checking}>
        <SourceForm typed={typed} onType={setTyped} onChosen={add} />
      </div>
      {checking && <Review {...{ own, reading, edits }} onChange={review} onEdit={setEdits} onSaved={forget} />}
    </div>
  );
}

export function CopyListPage({ own, id }: { own: OwnClass; id: string }) {
  const { value: list, problem } = useLoaded(() => readList(own, id), []);
  const [edits, setEdits] = useDraft<Edits>(own.id, `edits of ${id}`);
  if (!list) return <Pending problem={problem} />;
  const name = list.name.length <= 70 ? t('teacher.list.copyName', { name: list.name }) : list.name;
  return (
    <div class="stack medium">
      <SubpageTitle text={t('teacher.list.editCopy')} back={list.name} backTo={routesOf(own).list(id)} />
      <p class="lead">{t('teacher.list.firstStays')}</p>
      <EntriesForm own={own} list={{ ...list, name }} edits={edits} onEdit={setEdits} onSaved={() => setEdits()} />
    </div>
  );
}
