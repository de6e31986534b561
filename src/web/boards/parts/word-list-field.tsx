import type { Schemas } from '../../api/types';
import { Select } from '../../ui/select';

interface Props {
  value: string | undefined;
  wordLists: Schemas['WordListSummary'][];
  onChange: (wordList: string | undefined) => void;
}

export function WordListField({ value = '', wordLists, onChange }: Props) {
  return (
    <Select
      label="Word list"
      value={value}
      choices={[['', 'The usual list'], ...wordLists.map(({ id, name }): [string, string] => [id, name])]}
      onChange={(id) => {
        onChange(id === '' ? undefined : id);
      }}
    />
  );
}
