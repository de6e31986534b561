import type { Schemas } from '../../api/types';
import { SelectField } from './select-field';

interface Props {
  value: string | undefined;
  wordLists: Schemas['WordListSummary'][];
  onChange: (wordList: string | undefined) => void;
}

export function WordListField({ value = '', wordLists, onChange }: Props) {
  return (
    <SelectField
      label="Word list"
      value={value}
      choices={[['', 'The usual list'], ...wordLists.map(({ id, name }): [string, string] => [id, name])]}
      onChange={(id) => {
        onChange(id === '' ? undefined : id);
      }}
    />
  );
}
