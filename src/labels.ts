import { invalidField } from './refusal';

/** Checks a title or a list's name, whose length the schema has bounded. */
export function checkLabel(text: string, pointer: string): string {
  const label = text.trim();
  if (label !== '' && !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u.test(label))
    return label.normalize('NFC');
  throw invalidField(
    pointer,
    `\`${pointer.replace('/', '')}\` must be one line of plain text, and not blank.`,
    'A title or name must be one line of plain text, and not blank.',
  );
}
