import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../../api/types';
import { t } from '../../text';
import { Form, textOf } from '../../ui/form';
import type { OwnClass } from '../api/classes';
import { deleteList, listsOf, saveEntries } from '../api/lists';
import { Checkbox, NameInput, Panel } from '../parts/controls';
import { routesOf } from '../routes';
import { EntryRow, type Row } from './entry-row';
import { LanguageField } from './language';
import { useFirstFew } from './use-first-few';

type Preview = Schemas['WordListPreview'];
type List = Pick<Preview, 'name' | 'language' | 'entries'> & Partial<Pick<Preview, 'doubtful'>>;

function rowsOf({ entries, doubtful = [] }: List): Row[] {
  return entries.map(({ line, text, clue, category }, id) => ({
    id,
    text,
    clue: clue ?? '',
    category: category ?? '',
    doubt: doubtful.find((entry) => entry.line === line && entry.text === text)?.reason,
  }));
}

interface EntriesFormProps {
  own: OwnClass;
  list: List;
  onEdit?: () => void;
}

/** Every entry, to strike out or correct, and then to save as a new list. */
export function EntriesForm({ own, list, onEdit }: EntriesFormProps) {
  const { name, language } = list;
  const [firstRows] = useState(() => rowsOf(list));
  const [rows, setRows] = useState(firstRows);
  const [withClues, setWithClues] = useState(() => firstRows.some(({ clue }) => clue));
  const withCategories = firstRows.some(({ category }) => category);
  const { shown, showMore } = useFirstFew(rows.slice(0, firstRows.length));
  const kept = rows.filter(({ struck, text, clue }) => !struck && (text + clue).trim() !== '');
  const doubts = kept.filter(({ doubt }) => doubt).length;

  const isEdited = rows !== firstRows;
  useEffect(() => {
    const warn = (event: Event) => isEdited && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isEdited]);

  function edit(change: (old: Row[]) => Row[]) {
    setRows(change);
    onEdit?.();
  }

  async function save(fields: FormData) {
    if (kept.length === 0) throw new Error(t('teacher.entries.needsOne'));
    const words = kept.map(({ text, clue, category }) => ({
      text,
      clue: (withClues && clue) || null,
      category: category || null,
    }));
    const saved = await saveEntries(own, { name: textOf(fields, 'name'), language: textOf(fields, 'language'), words });
    if (saved.skippedCount > 0) {
      // The server leaves out what it cannot use, and the teacher should have the chance to mend it instead.
      await deleteList(own, saved.id);
      const faults = new Map(saved.skipped.map(({ line, reason }) => [kept[line - 1]?.id, reason]));
      setRows((old) => old.map((row) => ({ ...row, fault: faults.get(row.id) })));
      const first = kept.find(({ id }) => faults.has(id))?.text ?? '';
      throw new Error(t('teacher.entries.unusable', { count: saved.skippedCount, first }));
    }
    // That also puts it among the games' options on this device.
    await listsOf(own);
    location.replace(routesOf(own).list(saved.id));
  }

  return (
    <Panel title={t('teacher.entries.title')}>
      <Form action={t('teacher.entries.save')} onSubmit={save}>
        <div class="field-grid">
          <NameInput label={t('teacher.entries.saveAs')} value={name} />
          <LanguageField value={language} />
        </div>
        <Checkbox label={t('teacher.entries.withClues')} checked={withClues} onChange={setWithClues} />
        {doubts > 0 && <p class="notice">{t('teacher.entries.marked', { count: doubts })}</p>}
        {withCategories && <p class="aside">{t('teacher.entries.categories')}</p>}
        <ol class="entry-rows">
          {[...shown, ...rows.slice(firstRows.length)].map((row) => (
            <EntryRow
              key={row.id}
              {...{ row, language, withClues, withCategories }}
              isNew={row.id >= firstRows.length}
              onChange={(changes) =>
                edit((old) => old.map((each) => (each.id === row.id ? { ...each, ...changes } : each)))
              }
            />
          ))}
        </ol>
        {showMore}
        <div class="wrapping spread">
          <p role="status">{t('teacher.entries.willBeSaved', { count: kept.length })}</p>
          <button
            type="button"
            class="button"
            onClick={() => edit((old) => [...old, { id: old.length, text: '', clue: '', category: '' }])}
          >
            {t('teacher.entries.add')}
          </button>
        </div>
      </Form>
    </Panel>
  );
}
