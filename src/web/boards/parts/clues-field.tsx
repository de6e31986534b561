import { Select } from '../../ui/select';

export function CluesField({ value = false, onChange }: { value?: boolean; onChange: (clues: boolean) => void }) {
  return (
    <Select
      label="Clues"
      value={value}
      choices={[
        [false, 'No clues'],
        [true, 'Shown, if the list has them'],
      ]}
      onChange={onChange}
    />
  );
}
