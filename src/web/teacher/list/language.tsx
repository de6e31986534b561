import { useState } from 'preact/hooks';
import { Select } from '../../ui/select';
import { counted } from '../parts/controls';

const NAMES = new Intl.DisplayNames('en', { type: 'language' });
const LANGUAGES = 'ca cs cy da de el en es fi fr ga hu it la nb nl pl pt ro ru sv tr uk'
  .split(' ')
  .map((code): [string, string] => [code, NAMES.of(code) ?? code])
  .sort(([, one], [, other]) => one.localeCompare(other));

export function describeList({ count, language }: { count: number; language: string }): string {
  return `${counted(count, 'entry', 'entries')} in ${NAMES.of(language) ?? language}`;
}

/** Gives its form a field called `language`. */
export function LanguageField({ value = 'en' }: { value?: string }) {
  const [chosen, setChosen] = useState(LANGUAGES.some(([code]) => code === value) ? value : null);
  return (
    <>
      <Select label="Language" choices={[...LANGUAGES, [null, 'Another…']]} value={chosen} onChange={setChosen} />
      {chosen === null ? (
        <label class="field">
          Its code, such as sk for Slovak
          <input name="language" defaultValue={value === 'en' ? '' : value} required autocapitalize="none" />
        </label>
      ) : (
        <input name="language" type="hidden" value={chosen} />
      )}
    </>
  );
}
