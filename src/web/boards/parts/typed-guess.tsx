import { useState } from 'preact/hooks';
import { t } from '../../text';
import './typed-guess.css';

interface Props {
  label: string;
  language: string;
  canPlay: boolean;
  pending: { word?: string }[];
  /** Gives null if the guess was refused. */
  onGuess: (word: string) => Promise<object | null>;
}

/** The `keyCode` of a key that an input method has taken. */
const COMPOSING = 229;

/** Enter that settles what an input method has composed does not send it too. */
function keepComposing(event: KeyboardEvent) {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari ends the composition before it reports the key.
  if (event.key === 'Enter' && (event.isComposing || event.keyCode === COMPOSING)) event.preventDefault();
}

export function TypedGuess({ label, language, canPlay, pending, onGuess }: Props) {
  const [word, setWord] = useState('');
  const sent = pending[0]?.word;

  async function guess() {
    if (!canPlay || word.trim() === '') return;
    setWord('');
    // A refused guess comes back to be mended, unless another has been begun.
    if (!(await onGuess(word))) setWord((typed) => typed || word);
  }

  return (
    <form
      class="typed-guess"
      onSubmit={(event) => {
        event.preventDefault();
        void guess();
      }}
    >
      <label class="field">
        <span class="visually-hidden">{label}</span>
        <input
          placeholder={sent ? t('page.words.checking', { guess: sent }) : label}
          value={word}
          lang={language}
          dir={word ? 'auto' : undefined}
          // A phone puts its keyboard away when a field is locked, even for the moment that a move takes.
          readOnly={!canPlay && pending.length === 0}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onKeyDown={keepComposing}
          onInput={({ currentTarget }) => setWord(currentTarget.value)}
        />
      </label>
      <button class="button primary" aria-disabled={!canPlay}>
        {t('page.words.guess')}
      </button>
    </form>
  );
}
