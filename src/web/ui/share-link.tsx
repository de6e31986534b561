import { useRef, useState } from 'preact/hooks';

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

export function ShareLink({ label, route }: { label: string; route: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState('');
  const link = new URL(route, location.href).href;

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setNote('Copied.');
    } catch {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no navigator.clipboard
      setNote(document.execCommand('copy') ? 'Copied.' : 'The link is selected, ready for you to copy.');
    }
  }

  return (
    <div>
      <div class="row">
        <label class="field">
          {label}
          <input ref={input} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <button type="button" class="button" onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <p class="aside" aria-live="polite">
        {note}
      </p>
      {THIS_COMPUTER.includes(location.hostname) && (
        <p class="aside">This link works only on this computer. For others, open Parlour by its network address.</p>
      )}
    </div>
  );
}
