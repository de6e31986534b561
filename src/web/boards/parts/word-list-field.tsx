import type { Schemas } from '../../api/types';
import { t } from '../../text';
import { Select } from '../../ui/select';

interface Props {
  value: string | undefined;
  wordLists: Schemas['WordListSummary'][];
  onChange: (wordList: string | undefined) => void;
}

export function WordListField({ value = '', wordLists, onChange }: Props) {
  return (
    <Select
      label={t('page.words.list')}
      value={value}
      choices={[['', t('page.words.usualList')], ...wordLists.map(({ id, name }): [string, string] => [id, name])]}
      onChange={(id) => {
        onChange(id === '' ? undefined : id);
      }}
    />
  );
}
