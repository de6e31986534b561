import { useState } from 'preact/hooks';
import { locale } from '../../language';
import { t } from '../../text';
import { Select } from '../../ui/select';

const NAMES = new Intl.DisplayNames(locale, { type: 'language' });
const LANGUAGES = 'ar ca cs cy da de el en es fi fr ga he hi hu it ja ko la mi nb nl pl pt ro ru sv tr uk'
  .split(' ')
  .map((code): [string, string] => [code, NAMES.of(code) ?? code])
  .sort(([, one], [, other]) => one.localeCompare(other, locale));

export function describeList({ count, language }: { count: number; language: string }): string {
  return t('teacher.list.summary', { count, language });
}

/** Gives its form a field called `language`. */
export function LanguageField({ value, onChange }: { value: string; onChange: (language: string) => void }) {
  const [chosen, setChosen] = useState(LANGUAGES.some(([code]) => code === value) ? value : null);
  return (
    <>
      <Select
        label={t('teacher.list.language')}
        choices={[...LANGUAGES, [null, t('teacher.list.otherLanguage')]]}
        value={chosen}
        onChange={(code) => {
          setChosen(code);
          if (code) onChange(code);
        }}
      />
      {chosen === null ? (
        <label class="field">
          {t('teacher.list.languageCode')}
          <input
            name="language"
            defaultValue={LANGUAGES.some(([code]) => code === value) ? '' : value}
            required
            autocapitalize="none"
            onInput={({ currentTarget }) => onChange(currentTarget.value)}
          />
        </label>
      ) : (
        <input name="language" type="hidden" value={chosen} />
      )}
    </>
  );
}
