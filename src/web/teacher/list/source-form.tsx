import { useRef, useState } from 'preact/hooks';
import { Form, textOf } from '../../ui/form';
import { Select } from '../../ui/select';
import type { Layout, Source } from '../api/lists';
import { NameInput } from '../parts/controls';
import { LanguageField } from './language';
import { LayoutFields } from './layout-fields';

export function SourceForm({ onChosen }: { onChosen: (source: Source) => Promise<unknown> }) {
  const [from, setFrom] = useState<'text' | 'file'>('text');
  // Offered after a refusal, which choosing the split may settle.
  const [layout, setLayout] = useState<Layout>();
  const fileInput = useRef<HTMLInputElement>(null);

  async function submit(fields: FormData) {
    // A browser will not read a file that has changed since it was chosen. Sent unread, that looks like a lost connection.
    const content = await new Blob([fields.get(from) ?? '']).arrayBuffer().catch(() => {
      if (fileInput.current) fileInput.current.value = '';
      throw new Error('The file has changed since you chose it, so choose it again.');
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
    <Form action="Add the words" onSubmit={submit}>
      <NameInput label="Name of the list" />
      <div class="field-grid">
        <LanguageField />
        <Select
          label="Take it from"
          choices={[
            ['text', 'Pasted text'],
            ['file', 'A file'],
          ]}
          value={from}
          onChange={setFrom}
        />
      </div>
      {/* Both stay in the form, so that a look at the other one loses nothing. */}
      <label class="field" hidden={from !== 'text'}>
        Words or phrases, one on each line
        <textarea name="text" rows={8} required={from === 'text'} dir="auto" autocapitalize="none" />
      </label>
      <label class="field" hidden={from !== 'file'}>
        Text, CSV, Excel (.xlsx) or JSON file
        <input ref={fileInput} name="file" type="file" required={from === 'file'} />
      </label>
      {layout && <LayoutFields layout={layout} columns={[]} onChange={setLayout} />}
      <p class="aside">
        A clue may follow its word, as in “glacier: slow ice”, or be in a column of its own. You will see how it was
        read before anything is saved.
      </p>
    </Form>
  );
}
