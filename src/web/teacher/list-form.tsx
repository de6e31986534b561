import { useState } from 'preact/hooks';
import type { Schemas } from '../api/types';
import { uploadWordList } from '../api/word-lists';
import { Form, textOf } from '../ui/form';
import { Select } from '../ui/select';

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });
const LANGUAGES = 'ca cs cy da de el en es fi fr ga hu it la nb nl pl pt ro ru sv tr uk'
  .split(' ')
  .map((code): [string, string] => [code, LANGUAGE_NAMES.of(code) ?? code])
  .sort(([, one], [, other]) => one.localeCompare(other));

export function ListForm({ onAdded }: { onAdded: (id: string) => void }) {
  const [source, setSource] = useState<'text' | 'file'>('text');
  const [language, setLanguage] = useState<string | null>('en');
  const [list, setList] = useState<Schemas['CreatedWordList'] | null>(null);

  async function add(fields: FormData) {
    setList(null);
    const added = await uploadWordList(new Blob([fields.get(source) ?? '']), {
      name: textOf(fields, 'name'),
      language: language ?? textOf(fields, 'language'),
    });
    setList(added);
    onAdded(added.id);
  }

  return (
    <>
      <Form action="Add the list" onSubmit={add}>
        <label class="field">
          Name of the list
          <input name="name" required maxLength={80} autocomplete="off" />
        </label>
        <div class="row">
          <Select
            label="Language"
            choices={[...LANGUAGES, [null, 'Another…']]}
            value={language}
            onChange={setLanguage}
          />
          <Select
            label="Take it from"
            choices={[
              ['text', 'Pasted text'],
              ['file', 'A file'],
            ]}
            value={source}
            onChange={setSource}
          />
        </div>
        {language === null && (
          <label class="field">
            Its code, such as sk for Slovak
            <input name="language" required maxLength={35} autocapitalize="none" />
          </label>
        )}
        {source === 'text' ? (
          <label class="field">
            Words or phrases, one on each line
            <textarea name="text" rows={6} required dir="auto" />
          </label>
        ) : (
          <label class="field">
            Text, CSV or JSON file
            <input name="file" type="file" required />
          </label>
        )}
      </Form>
      <div aria-live="polite">{list && <Reading list={list} />}</div>
    </>
  );
}

/** Shows how the list was read, so that the teacher sees any mistake before the class does. */
function Reading({ list }: { list: Schemas['CreatedWordList'] }) {
  const { name, count, readAs, sample, skipped, skippedCount } = list;
  return (
    <section class="stack reading" aria-label="How it was read">
      <h3>
        <bdi>{name}</bdi>: {count} {count === 1 ? 'entry' : 'entries'}
      </h3>
      <p>Read as {readAs}. It begins:</p>
      <ul class="sample" lang={list.language}>
        {sample.map((entry) => (
          <li key={entry}>{entry}</li>
        ))}
      </ul>
      {skippedCount > 0 && (
        <details open={skippedCount <= 5}>
          <summary>{skippedCount} skipped</summary>
          <ul class="plain-list">
            {skipped.map(({ line, text, reason }, index) => (
              <li key={index}>
                Line {line}, “<bdi>{text}</bdi>”: {reason}
              </li>
            ))}
            {skippedCount > skipped.length && <li>And {skippedCount - skipped.length} more.</li>}
          </ul>
        </details>
      )}
    </section>
  );
}
