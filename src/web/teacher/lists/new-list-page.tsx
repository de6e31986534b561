import { useState } from 'preact/hooks';
import { useLoaded } from '../../ui/hooks';
import { Pending } from '../../ui/notices';
import type { OwnClass } from '../api/classes';
import { readList, type Source } from '../api/lists';
import { SubpageTitle } from '../parts/controls';
import { routesOf } from '../routes';
import { EntriesForm, rowsOf } from './entries-form';
import { read, Review, type Reading } from './review';
import { SourceForm } from './source-form';

export function NewListPage({ own }: { own: OwnClass }) {
  const [reading, setReading] = useState<Reading | null>(null);

  async function add(source: Source) {
    const first = await read(own, source);
    // If choosing a column would settle it, that is the next step.
    if (!first.preview && first.columns.length === 0) throw new Error(first.problem);
    setReading(first);
  }

  return (
    <div class="stack medium">
      <SubpageTitle
        text={reading ? 'Check the list' : 'Add a word list'}
        back="Word lists"
        backTo={routesOf(own).lists}
      />
      {/* It stays in the page, so that the teacher can go back to what they pasted. */}
      <div class="panel" hidden={reading !== null}>
        <SourceForm onChosen={add} />
      </div>
      {reading && <Review own={own} reading={reading} onChange={setReading} />}
    </div>
  );
}

export function CopyListPage({ own, id }: { own: OwnClass; id: string }) {
  const { value: list, problem } = useLoaded(() => readList(own, id), []);
  if (!list) return <Pending problem={problem} />;
  const name = list.name.length <= 70 ? `${list.name} (copy)` : list.name;
  return (
    <div class="stack medium">
      <SubpageTitle text="Edit a copy" back={list.name} backTo={routesOf(own).list(id)} />
      <p class="lead">The first list stays as it is, and so do its challenges.</p>
      <EntriesForm own={own} name={name} language={list.language} firstRows={rowsOf(list)} />
    </div>
  );
}
