import { unreadable } from './faults';
import { checkEntryCount } from './limits';
import type { Candidate, Layout } from './types';

const ADVICE = 'Send an array of strings, such as ["otter", "sea lion"], or plain text with one entry a line.';
const WRAPPED_JSON = /^(?:(?:\/\/|\/\*|#|```).*\n\s*){1,20}[[{]\s*["{]/;

/** The pieces of a JSON file, or null if the text is not meant as JSON. */
export function layOutJson(text: string): Layout | null {
  const trimmed = text.trim();
  if (WRAPPED_JSON.test(trimmed)) throw unreadable(`Remove the comment or code fence above the JSON. ${ADVICE}`);
  if (!/^[[{]/.test(trimmed)) return null;
  let value: unknown;
  try {
    value = JSON.parse(trimmed);
  } catch {
    const isMeantAsJson = /^[[{]\s*["'“‘{[/]|^[[{] *\n|^\[[^\]]*\]$/.test(trimmed);
    if (isMeantAsJson) throw unreadable(`The file starts like JSON, but is not valid JSON. ${ADVICE}`);
    return null;
  }
  if (!Array.isArray(value)) throw unreadable(`The file is a JSON object. ${ADVICE}`);
  return layOutArray(value);
}

export function layOutArray(items: readonly unknown[]): Layout {
  const filled = (item: unknown) => typeof item !== 'string' || item.trim() !== '';
  checkEntryCount(items.filter(filled).length);
  const candidates: Candidate[] = [];
  items.forEach((item, index) => {
    if (!filled(item)) return;
    const line = index + 1;
    candidates.push(
      typeof item === 'string' ? { line, text: item } : { line, text: sketch(item), skip: 'Not a string.' },
    );
  });
  return { candidates, description: 'a JSON array' };
}

function sketch(item: unknown): string {
  if (Array.isArray(item)) return '[…]';
  return typeof item === 'object' && item !== null ? '{…}' : JSON.stringify(item);
}
