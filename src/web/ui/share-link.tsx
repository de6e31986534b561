import { useRef, useState } from 'preact/hooks';
import { t } from '../text';

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

export function linkTo(route: string): string {
  return new URL(route, location.href).href;
}

export function ShareLink({ label, route }: { label: string; route: string }) {
  return <ShareText label={label} text={linkTo(route)} />;
}

/** A link, or some lines with a link in them, and a button to copy it. */
export function ShareText({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [note, setNote] = useState('');
  const lines = text.split('\n').length;
  const props = { ref: field, readOnly: true, value: text, onFocus: () => field.current?.select() };

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setNote(t('page.share.copied'));
    } catch {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no navigator.clipboard
      setNote(document.execCommand('copy') ? t('page.share.copied') : t('page.share.selected'));
    }
  }

  return (
    <div>
      <div class={lines > 1 ? 'stack' : 'row'}>
        <label class="field">
          {label}
          {lines > 1 ? <textarea {...props} rows={lines + 2} /> : <input {...props} dir="ltr" />}
        </label>
        <button type="button" class="button" onClick={() => void copy()}>
          {t('page.share.copy')}
        </button>
      </div>
      <p class="aside" aria-live="polite">
        {note}
      </p>
      {THIS_COMPUTER.includes(location.hostname) && <p class="aside">{t('page.share.localOnly')}</p>}
    </div>
  );
}
