import { phrase } from '../../../kit/message';
import { invalidSetup } from '../../../kit/refusal';
import { checkBracketCount } from '../limits';

const REMEDY = 'Send an array of strings, such as ["otter", "sea lion"], or plain text with one entry a line.';
const MAX_WRAPPING_LINES = 20;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Generated API clients send a text body as one JSON string. A single phrase in quotes is left as it is. */
export function unwrapJsonString(text: string): string {
  const isQuoted = text.startsWith('"') && (text.includes('\\') || text.split(',', 3).length > 2);
  const value = isQuoted ? parse(text) : undefined;
  return typeof value === 'string' ? value : text;
}

/** The array or object in a JSON file, or undefined if the text is not meant as JSON. */
export function parseJson(text: string): unknown {
  const trimmed = text.trim();
  checkNotWrapped(trimmed);
  if (!/^[[{]/.test(trimmed)) return undefined;
  checkBracketCount(trimmed);
  const value = parse(trimmed) ?? parseLines(trimmed);
  if (value !== undefined || !/^[[{]\s*["'“‘{[/]|^[[{] *\n|^\[[^\]]*\]$/.test(trimmed)) return value;
  throw invalidSetup(phrase('list.brokenJson'), `The file starts like JSON, but is not valid JSON. ${REMEDY}`);
}

/** JSON Lines: an object on each line. */
function parseLines(text: string): unknown {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return lines.every((line) => line.trimStart().startsWith('{')) ? parse(`[${lines.join()}]`) : undefined;
}

function checkNotWrapped(text: string): void {
  const start = text.slice(0, 10_000).split(/\n\s*/, MAX_WRAPPING_LINES + 2);
  const wrapping = start.findIndex((line) => !/^(?:\/\/|\/\*|#|```)/.test(line));
  if (wrapping < 1 || !/^[[{]\s*["{]/.test(start.slice(wrapping).join('\n'))) return;
  throw invalidSetup(phrase('list.textAboveJson'), `Remove the comment or code fence above the JSON. ${REMEDY}`);
}
