import { phrase, type Phrase } from '../kit/message';
import { invalidField, Refusal } from '../kit/refusal';
import { isObscene } from '../profanity/names';

/** Checks a title or a list's name, whose length the schema has bounded. */
export function checkLabel(text: string, pointer: string): string {
  const label = text.trim();
  if (label !== '' && !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u.test(label))
    return label.normalize('NFC');
  throw invalidField(
    pointer,
    `\`${pointer.replace('/', '')}\` must be one line of plain text, and not blank.`,
    phrase('label.notPlain'),
  );
}

/** For what a member writes. `sentence` says where the fault is, and must not repeat the text. */
export function requirePolite(text: string, sentence: Phrase): void {
  if (!isObscene(text)) return;
  throw new Refusal('name-not-allowed', sentence, {
    detail: [sentence, "What a member writes passes the filter of names; only the group's key is trusted."],
  });
}
