import { t } from '../../text';
import { Select } from '../../ui/select';

export function CluesField({ value = false, onChange }: { value?: boolean; onChange: (clues: boolean) => void }) {
  return (
    <Select
      label={t('page.words.clues')}
      value={value}
      choices={[
        [false, t('page.words.noClues')],
        [true, t('page.words.cluesShown')],
      ]}
      onChange={onChange}
    />
  );
}
