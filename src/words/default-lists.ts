import { createHash } from 'node:crypto';
import type { WordList } from '../kit/vocabulary';

// Whoever runs the server may change its default list, but a challenge or a streak must go on with the list that it
// began with. So each default list is stored, and they name it by an id made from its contents.

const PREFIX = 'default-';

export function isDefaultListId(id: string): boolean {
  return id.startsWith(PREFIX);
}

/** Capitals change no deal, so they do not make it another list. */
export function defaultListId({ language, entries }: WordList): string {
  const dealt = entries.map(({ text, category, clue }) => ({ text, category, clue }));
  return (
    PREFIX +
    createHash('sha256')
      .update(JSON.stringify([language, dealt]))
      .digest('hex')
      .slice(0, 16)
  );
}
