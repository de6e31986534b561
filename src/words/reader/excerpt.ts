const MAX_EXCERPT_LENGTH = 100;

/** Enough of the user's text to recognise it by, safe to print in a terminal. */
export function excerpt(text: string): string {
  const trimmed = text.trim();
  const cut = trimmed.length > MAX_EXCERPT_LENGTH ? `${trimmed.slice(0, MAX_EXCERPT_LENGTH - 1)}…` : trimmed;
  return cut.replace(/[\t\n]/g, ' ').replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd');
}
