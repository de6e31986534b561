import { useRef, useState } from 'preact/hooks';
import { ApiError, messageOf } from '../../api/errors';
import type { Schemas } from '../../api/types';
import { rich, t } from '../../text';
import { ConfirmButton } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { Problem } from '../../ui/notices';
import type { OwnClass } from '../api/classes';
import { previewList, saveSource, type Layout, type Source } from '../api/lists';
import { Panel } from '../parts/controls';
import { routesOf } from '../routes';
import { EntriesForm, type Editing } from './entries-form';
import { describeList } from './language';
import { LayoutFields } from './layout-fields';
import { Entries } from './list-page';

type Preview = Schemas['WordListPreview'];

/** A source, and either what the server made of it or why it could not. */
export interface Reading {
  source: Source;
  columns: string[];
  preview?: Preview;
  problem?: string;
}

export async function read(own: OwnClass, source: Source): Promise<Reading> {
  try {
    const preview = await previewList(own, source);
    return { source, preview, columns: preview.columns };
  } catch (error) {
    return { source, problem: messageOf(error), columns: (error instanceof ApiError && error.problem?.columns) || [] };
  }
}

interface ReviewProps extends Editing {
  own: OwnClass;
  reading: Reading;
  onChange: (reading: Reading) => void;
}

export function Review({ own, reading, onChange, ...editing }: ReviewProps) {
  const { source, preview, problem } = reading;
  const [layout, setLayout] = useState(source.layout);
  const edited = editing.edits !== undefined;
  const latest = useRef(layout);

  async function reread(wanted: Layout) {
    setLayout((latest.current = wanted));
    const next = await read(own, { ...source, layout: wanted });
    if (latest.current !== wanted) return;
    // A refusal may not name the columns, and the teacher needs them to choose again.
    onChange(next.preview || next.columns.length > 0 ? next : { ...next, columns: reading.columns });
  }

  return (
    <>
      <Panel title={t('teacher.review.title')}>
        <p role="status">
          {preview && t('teacher.review.readAs', { summary: describeList(preview), readAs: preview.readAs })}
        </p>
        <Problem text={problem} />
        <LayoutFields
          layout={layout}
          columns={reading.columns}
          disabled={edited}
          onChange={(wanted) => void reread(wanted)}
        />
        <div class="wrapping small-buttons">
          {edited ? (
            <ConfirmButton
              label={t('teacher.review.reread')}
              title={t('teacher.review.undoTitle')}
              action={t('teacher.review.undoYes')}
              onConfirm={() => reread({ ...layout })}
            >
              {t('teacher.review.undoCost')}
            </ConfirmButton>
          ) : (
            <button class="button" onClick={() => history.back()}>
              {t('teacher.review.changeSource')}
            </button>
          )}
        </div>
        {preview && <Skipped {...preview} />}
      </Panel>
      {preview &&
        (preview.count > preview.entries.length ? (
          <LongList own={own} source={source} preview={preview} onSaved={editing.onSaved} />
        ) : (
          // Each reading has a source of its own, so its rows start afresh.
          <EntriesForm key={source} own={own} list={preview} {...editing} />
        ))}
    </>
  );
}

function Skipped({ skipped, skippedCount }: Preview) {
  if (skippedCount === 0) return null;
  return (
    <details class="notice" open={skippedCount <= 10}>
      <summary>{t('teacher.review.leftOut', { count: skippedCount })}</summary>
      <Remarks remarks={skipped} total={skippedCount} />
    </details>
  );
}

function Remarks({ remarks, total = remarks.length }: { remarks: Preview['skipped']; total?: number }) {
  return (
    <ul class="ruled-list">
      {remarks.map(({ line, text, reason }, index) => (
        <li key={index}>{rich('teacher.review.remark', { line, text: <bdi>{text}</bdi>, reason })}</li>
      ))}
      {total > remarks.length && <li>{t('teacher.review.more', { count: total - remarks.length })}</li>}
    </ul>
  );
}

interface LongListProps extends Pick<Editing, 'onSaved'> {
  own: OwnClass;
  source: Source;
  preview: Preview;
}

/** The preview holds only the start of it, so the source itself is saved. */
function LongList({ own, source, preview, onSaved }: LongListProps) {
  const { count, entries, doubtful, language } = preview;
  async function save() {
    location.replace(routesOf(own).list((await saveSource(own, source)).id));
    onSaved();
  }
  return (
    <Panel title={t('teacher.entries.title')}>
      <p class="notice">{t('teacher.review.longList', { shown: entries.length, count })}</p>
      {doubtful.length > 0 && (
        <details class="notice" open={doubtful.length <= 10}>
          <summary>{t('teacher.review.toCheck', { count: doubtful.length })}</summary>
          <Remarks remarks={doubtful} />
        </details>
      )}
      <Form action={t('teacher.entries.save')} onSubmit={save} />
      <Entries entries={entries} language={language} />
    </Panel>
  );
}
