import { invalidSetup } from '../../refusal';
import { checkEntryCount } from './limits';
import type { Candidate, SplitText } from './types';

const ADVICE = 'Send an array of strings, such as ["otter", "sea lion"], or plain text with one entry a line.';
const REMEDY = 'so save it as plain text with one word or phrase on each line';
const WRAPPED_JSON = /^(?:(?:\/\/|\/\*|#|```).*\n\s*){1,20}[[{]\s*["{]/;

/** The pieces of a JSON file, or null if the text is not meant as JSON. */
export function splitJson(text: string): SplitText | null {
  const trimmed = text.trim();
  if (WRAPPED_JSON.test(trimmed)) {
    throw invalidSetup(
      'The list has a comment or other extra line above its opening bracket, so remove that and try again.',
      `Remove the comment or code fence above the JSON. ${ADVICE}`,
    );
  }
  if (!/^[[{]/.test(trimmed)) return null;
  let value: unknown;
  try {
    value = JSON.parse(trimmed);
  } catch {
    const isMeantAsJson = /^[[{]\s*["'“‘{[/]|^[[{] *\n|^\[[^\]]*\]$/.test(trimmed);
    if (isMeantAsJson) {
      throw invalidSetup(
        `The list starts with a bracket but has a mistake in its brackets, quotes or commas, ${REMEDY}.`,
        `The file starts like JSON, but is not valid JSON. ${ADVICE}`,
      );
    }
    return null;
  }
  if (!Array.isArray(value)) {
    throw invalidSetup(
      `The file holds labelled data instead of a simple list, ${REMEDY}.`,
      `The file is a JSON object. ${ADVICE}`,
    );
  }
  return splitArray(value);
}

export function splitArray(items: readonly unknown[]): SplitText {
  const filled = (item: unknown) => typeof item !== 'string' || item.trim() !== '';
  checkEntryCount(items.filter(filled).length);
  const candidates: Candidate[] = [];
  items.forEach((item, index) => {
    if (!filled(item)) return;
    const line = index + 1;
    candidates.push(
      typeof item === 'string' ? { line, text: item } : { line, text: placeholderFor(item), skip: 'Not a string.' },
    );
  });
  return { candidates, description: 'a JSON array' };
}

function placeholderFor(item: unknown): string {
  if (Array.isArray(item)) return '[…]';
  return typeof item === 'object' && item !== null ? '{…}' : JSON.stringify(item);
}
