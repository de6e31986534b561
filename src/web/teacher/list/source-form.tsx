import { useRef, useState } from 'preact/hooks';
import { language as pageLanguage } from '../../language';
import { t } from '../../text';
import { Form, textOf } from '../../ui/form';
import { Select } from '../../ui/select';
import { contentOf, type Layout, type Source } from '../api/lists';
import { NameInput } from '../parts/controls';
import { LanguageField } from './language';
import { LayoutFields } from './layout-fields';

/** What has been put into the form, but for its file. */
export interface Typed {
  name?: string;
  language?: string;
  from?: 'text' | 'file';
  text?: string;
}

interface SourceFormProps {
  typed: Typed;
  onType: (typed: Typed) => void;
  onChosen: (source: Source) => Promise<unknown>;
}

export function SourceForm({ typed, onType, onChosen }: SourceFormProps) {
  const { from = 'text' } = typed;
  // Offered after a refusal, which choosing the split may settle.
  const [layout, setLayout] = useState<Layout>();
  const fileInput = useRef<HTMLInputElement>(null);

  async function submit(fields: FormData) {
    // A browser will not read a file that has changed since it was chosen. Sent unread, that looks like a lost connection.
    const content = await contentOf(new Blob([fields.get(from) ?? ''])).catch(() => {
      if (fileInput.current) fileInput.current.value = '';
      throw new Error(t('teacher.source.fileChanged'));
    });
    try {
      await onChosen({
        name: textOf(fields, 'name'),
        language: textOf(fields, 'language'),
        content,
        layout: layout ?? {},
      });
    } catch (error) {
      setLayout(layout ?? {});
      throw error;
    }
  }

  return (
    <Form action={t('teacher.source.add')} onSubmit={submit}>
      <NameInput label={t('teacher.source.name')} value={typed.name} onInput={(name) => onType({ ...typed, name })} />
      <div class="field-grid">
        <LanguageField
          value={typed.language ?? pageLanguage.tag}
          onChange={(language) => onType({ ...typed, language })}
        />
        <Select
          label={t('teacher.source.from')}
          choices={[
            ['text', t('teacher.source.pasted')],
            ['file', t('teacher.source.aFile')],
          ]}
          value={from}
          onChange={(chosen) => onType({ ...typed, from: chosen })}
        />
      </div>
      {/* Both stay in the form, so that a look at the other one loses nothing. */}
      <label class="field" hidden={from !== 'text'}>
        {t('teacher.source.text')}
        <textarea
          name="text"
          rows={8}
          required={from === 'text'}
          dir="auto"
          autocapitalize="none"
          value={typed.text ?? ''}
          onInput={({ currentTarget }) => onType({ ...typed, text: currentTarget.value })}
        />
      </label>
      <label class="field" hidden={from !== 'file'}>
        {t('teacher.source.file')}
        <input ref={fileInput} name="file" type="file" required={from === 'file'} />
      </label>
      {layout && <LayoutFields layout={layout} columns={[]} onChange={setLayout} />}
      <p class="aside">{t('teacher.source.advice')}</p>
    </Form>
  );
}
