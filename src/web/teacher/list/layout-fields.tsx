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
  const automatic: [undefined, string] = [undefined, 'Work it out'];
  const numbered = columns.map((heading, index): [string, string] => [String(index), `${index + 1}: ${heading}`]);
  return (
    <fieldset class="field-grid" disabled={disabled} aria-label="How to read it">
      <Select
        label="Split it"
        choices={[automatic, ['lines', 'At each line'], ['commas', 'At commas'], ['whitespace', 'At spaces']]}
        value={layout.split}
        onChange={(split) => onChange({ split })}
      />
      {columns.length > 0 && (
        <>
          <Select
            label="Column of words"
            choices={[automatic, ...numbered]}
            value={layout.column}
            onChange={(column) =>
              onChange({ column, clueColumn: layout.clueColumn === column ? undefined : layout.clueColumn })
            }
          />
          <Select
            label="Column of clues"
            choices={[automatic, ['none', 'No clues'], ...numbered]}
            value={layout.clueColumn}
            onChange={(clueColumn) => onChange({ column: layout.column, clueColumn })}
          />
        </>
      )}
    </fieldset>
  );
}
