import { t } from '../../text';
import { Select } from '../../ui/select';
import type { Layout } from '../api/lists';

interface LayoutFieldsProps {
  layout: Layout;
  columns: string[];
  disabled?: boolean;
  onChange: (layout: Layout) => void;
}

/** How to read a file: where to split it, or which columns to take. */
export function LayoutFields({ layout, columns, disabled, onChange }: LayoutFieldsProps) {
  const automatic: [undefined, string] = [undefined, t('teacher.layout.automatic')];
  const numbered = columns.map((heading, index): [string, string] => [String(index), `${index}: ${heading}`]);
  return (
    <fieldset class="field-grid" disabled={disabled} aria-label={t('teacher.layout.title')}>
      <Select
        label={t('teacher.layout.split')}
        choices={[
          automatic,
          ['lines', t('teacher.layout.lines')],
          ['commas', t('teacher.layout.commas')],
          ['whitespace', t('teacher.layout.spaces')],
        ]}
        value={layout.split}
        onChange={(split) => onChange({ split })}
      />
      {columns.length > 0 && (
        <>
          <Select
            label={t('teacher.layout.words')}
            choices={[automatic, ...numbered]}
            value={layout.column}
            onChange={(column) =>
              onChange({ column, clueColumn: layout.clueColumn === column ? undefined : layout.clueColumn })
            }
          />
          <Select
            label={t('teacher.layout.clues')}
            choices={[automatic, ['none', t('teacher.layout.noClues')], ...numbered]}
            value={layout.clueColumn}
            onChange={(clueColumn) => onChange({ column: layout.column, clueColumn })}
          />
        </>
      )}
    </fieldset>
  );
}
