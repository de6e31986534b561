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

/** What the teacher has changed. A list may be long, so the rest is not kept with it. */
export interface Edits {
  /** By id. Those after the list's own have been added. */
  rows: Record<number, Partial<Row>>;
  name?: string;
  language?: string;
  withClues?: boolean;
}

export interface Editing {
  edits: Edits | undefined;
  onEdit: (edits: Edits) => void;
  onSaved: () => void;
}

function rowsOf({ entries, doubtful = [] }: List, edited: Edits['rows']): Row[] {
  const own = entries.map(({ line, text, written, clue, category }) => ({
    text: written,
    clue: clue ?? '',
    category: category ?? '',
    doubt: doubtful.find((entry) => entry.line === line && entry.text === text)?.reason,
  }));
  const length = Math.max(own.length, ...Object.keys(edited).map((id) => Number(id) + 1));
  return Array.from({ length }, (_, id) => ({ id, text: '', clue: '', category: '', ...own[id], ...edited[id] }));
}

/** Every entry, to strike out or correct, and then to save as a new list. */
export function EntriesForm({
  own,
  list,
  edits = { rows: {} },
  onEdit,
  onSaved,
}: { own: OwnClass; list: List } & Editing) {
  const { entries } = list;
  const { name = list.name, language = list.language, withClues = entries.some(({ clue }) => clue) } = edits;
  const rows = rowsOf(list, edits.rows);
  const withCategories = entries.some(({ category }) => category);
  const { shown, showMore } = useFirstFew(rows.slice(0, entries.length));
  const kept = rows.filter(({ struck, text, clue }) => !struck && (text + clue).trim() !== '');
  const doubts = kept.filter(({ doubt }) => doubt).length;
  const [faults, setFaults] = useState<Record<number, string | undefined>>({});
  const [addedId, setAddedId] = useState<number>();

  // A draft does not outlast its tab.
  const isEdited = Object.keys(edits.rows).length > 0;
  useEffect(() => {
    const warn = (event: Event) => isEdited && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isEdited]);

  const edit = (changes: Partial<Edits>) => onEdit({ ...edits, ...changes });
  function editRow(id: number, changes: Partial<Row>) {
    edit({ rows: { ...edits.rows, [id]: { ...edits.rows[id], ...changes } } });
    if (changes.text !== undefined) setFaults({ ...faults, [id]: undefined });
  }

  function addRow() {
    setAddedId(rows.length);
    editRow(rows.length, {});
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
      setFaults(Object.fromEntries(saved.skipped.map(({ line, reason }) => [kept[line - 1]?.id ?? -1, reason])));
      const first = kept[(saved.skipped[0]?.line ?? 0) - 1]?.text ?? '';
      throw new Error(t('teacher.entries.unusable', { count: saved.skippedCount, first }));
    }
    // That also puts it among the games' options on this device.
    await listsOf(own);
    location.replace(routesOf(own).list(saved.id));
    onSaved();
  }

  return (
    <Panel title={t('teacher.entries.title')}>
      <Form action={t('teacher.entries.save')} onSubmit={save}>
        <div class="field-grid">
          <NameInput label={t('teacher.entries.saveAs')} value={name} onInput={(typed) => edit({ name: typed })} />
          <LanguageField value={language} onChange={(chosen) => edit({ language: chosen })} />
        </div>
        <Checkbox
          label={t('teacher.entries.withClues')}
          checked={withClues}
          onChange={(checked) => edit({ withClues: checked })}
        />
        {doubts > 0 && <p class="notice">{t('teacher.entries.marked', { count: doubts })}</p>}
        {withCategories && <p class="aside">{t('teacher.entries.categories')}</p>}
        <ol class="entry-rows">
          {[...shown, ...rows.slice(entries.length)].map((row) => (
            <EntryRow
              key={row.id}
              {...{ row, language, withClues, withCategories }}
              fault={faults[row.id]}
              isNew={row.id === addedId}
              onChange={(changes) => editRow(row.id, changes)}
            />
          ))}
        </ol>
        {showMore}
        <div class="wrapping spread">
          <p role="status">{t('teacher.entries.willBeSaved', { count: kept.length })}</p>
          <button type="button" class="button" onClick={addRow}>
            {t('teacher.entries.add')}
          </button>
        </div>
      </Form>
    </Panel>
  );
}
