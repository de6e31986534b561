import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../text';

export interface Row {
  /** Its place in the form, from 0. */
  id: number;
  text: string;
  clue: string;
  category: string;
  struck?: boolean;
  /** Why it should be looked at. */
  doubt?: string | null;
}

interface EntryRowProps {
  row: Row;
  /** Why it cannot be saved. */
  fault: string | undefined;
  language: string;
  withClues: boolean;
  withCategories: boolean;
  isNew: boolean;
  onChange: (changes: Partial<Row>) => void;
}

export function EntryRow({ row, fault, language, withClues, withCategories, isNew, onChange }: EntryRowProps) {
  const { struck = false, doubt } = row;
  const [number, note] = [row.id + 1, struck ? undefined : (fault ?? doubt ?? undefined)];
  const noteId = useId();
  const word = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (isNew) word.current?.focus();
  }, []);

  const input = (field: 'text' | 'clue' | 'category') => ({
    value: row[field],
    disabled: struck,
    dir: 'auto' as const,
    autocomplete: 'off',
    onInput: ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) =>
      onChange({ [field]: value, ...(field === 'text' && { doubt: null }) }),
    // Enter would save a list that is only half corrected.
    onKeyDown: (event: KeyboardEvent) => event.key === 'Enter' && event.preventDefault(),
  });

  return (
    <li data-state={struck ? 'struck' : fault ? 'fault' : doubt && 'doubt'}>
      <div class="field">
        <input
          {...input('text')}
          ref={word}
          lang={language}
          autocapitalize="none"
          aria-label={t('teacher.entries.entryNumber', { number })}
          aria-invalid={fault !== undefined}
          aria-describedby={note && noteId}
        />
        {withClues && (
          <input
            {...input('clue')}
            class="clue"
            aria-label={t('teacher.entries.clueNumber', { number })}
            placeholder={t('teacher.entries.clue')}
            pattern=".{0,300}"
            title={t('teacher.entries.clueLength')}
          />
        )}
        {withCategories && (
          <input
            {...input('category')}
            aria-label={t('teacher.entries.categoryNumber', { number })}
            placeholder={t('teacher.entries.category')}
          />
        )}
      </div>
      <button type="button" class="button small" onClick={() => onChange({ struck: !struck })}>
        {struck ? t('teacher.entries.putBack') : t('teacher.entries.strikeOut')}
        <span class="visually-hidden"> {row.text}</span>
      </button>
      {note && <p id={noteId}>{note}</p>}
    </li>
  );
}
