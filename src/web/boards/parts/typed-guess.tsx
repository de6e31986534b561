import { useState } from 'preact/hooks';
import { t } from '../../text';
import './typed-guess.css';

interface Props {
  label: string;
  canPlay: boolean;
  pending: { word?: string }[];
  /** Gives null if the guess was refused. */
  onGuess: (word: string) => Promise<object | null>;
}

export function TypedGuess({ label, canPlay, pending, onGuess }: Props) {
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
          // A phone puts its keyboard away when a field is locked, even for the moment that a move takes.
          readOnly={!canPlay && pending.length === 0}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onInput={({ currentTarget }) => setWord(currentTarget.value)}
        />
      </label>
      <button class="button primary" aria-disabled={!canPlay}>
        {t('page.words.guess')}
      </button>
    </form>
  );
}
