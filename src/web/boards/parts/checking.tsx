import { t } from '../../text';

/** Tells a screen reader of a guess that is on its way. */
export function Checking({ guess }: { guess: string | undefined }) {
  return (
    <p class="visually-hidden" aria-live="polite">
      {guess && t('page.words.checking', { guess })}
    </p>
  );
}
