import { useState } from 'preact/hooks';
import './typed-guess.css';

interface Props {
  label: string;
  canPlay: boolean;
  /** Gives null if the guess was refused. */
  onGuess: (word: string) => Promise<object | null>;
}

export function TypedGuess({ label, canPlay, onGuess }: Props) {
  const [word, setWord] = useState('');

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
          placeholder={label}
          value={word}
          readOnly={!canPlay}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onInput={({ currentTarget }) => setWord(currentTarget.value)}
        />
      </label>
      <button class="button primary" aria-disabled={!canPlay}>
        Guess
      </button>
    </form>
  );
}
