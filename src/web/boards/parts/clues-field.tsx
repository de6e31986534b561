import { useLayoutEffect } from 'preact/hooks';
import { clueCountOf } from '../../api/word-lists';
import { t } from '../../text';
import { useLoaded } from '../../ui/hooks';
import { Select } from '../../ui/select';

interface Props {
  wordList: string;
  value?: boolean;
  onChange: (clues: boolean) => void;
}

/** Offered only for a list that has clues. Asking any other for them would unrank the game for nothing. */
export function CluesField({ wordList, value = false, onChange }: Props) {
  const { value: count } = useLoaded(() => clueCountOf(wordList), [wordList]);
  useLayoutEffect(() => {
    if (value && count === 0) onChange(false);
  }, [value, count]);
  if (!count) return null;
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
