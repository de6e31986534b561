import { charactersOf, COLUMNS, widthOf } from '../../games/columns';
import { paragraph, printable, type Block } from './screen';

export interface Terminal {
  /** Where the client reached the server, such as `http://localhost:3000`. */
  origin: string;
  /** The request's own path and query. */
  url: string;
}

interface Call {
  /** Needed only where curl would not choose it: GET without a body, and POST with one. */
  method?: 'POST' | 'PUT';
  path: string;
  body?: object;
  /** Whether to send the token that the shell holds in TOKEN. */
  signed?: boolean;
}

const CONTINUED = ' \\';
const JOINED = '\\\n';
const ROOM = COLUMNS - CONTINUED.length;

/** A caption, and under it a command that can be pasted into sh. The body comes last, where it is easy to edit. */
export function curl(caption: string, { method, path, body, signed }: Call, { origin }: Terminal): Block {
  const parts = [
    `curl -H 'Accept: text/plain'${signed ? ' -H "Authorization: Bearer $TOKEN"' : ''}${method ? ` -X ${method}` : ''}`,
    address(origin, path),
    ...(body ? [argument('  -d ', JSON.stringify(body))] : []),
  ];
  return [...paragraph(caption), ...parts.join(`${CONTINUED}\n`).split('\n')];
}

/** The request again, at another cursor; nothing where there is no such page. */
export function curlToPage(caption: string, cursor: string | null, terminal: Terminal): Block {
  if (cursor === null) return [];
  const { pathname, searchParams } = new URL(terminal.url, terminal.origin);
  searchParams.delete('format');
  searchParams.set('cursor', cursor);
  return curl(caption, { path: `${pathname}?${searchParams.toString()}` }, terminal);
}

/** An address too long for one line reads best when it is cut where its path begins. */
function address(origin: string, path: string): string {
  const whole = argument('  ', origin + path);
  return whole.includes(JOINED) ? argument('  ', origin) + JOINED + argument('', path) : whole;
}

function quoted(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * One shell word. A long one is cut, after a separator if possible, into pieces that are each quoted. The shell joins
 * them again only if nothing but a backslash and a line end lies between, so they are not indented.
 */
export function argument(lead: string, text: string): string {
  const fits = (piece: string) => widthOf(lead + quoted(piece)) <= ROOM;
  const units = printable(text)
    .split(/(?<=[/,?&])/)
    .flatMap((unit) => (fits(unit) ? [unit] : charactersOf(unit)));
  const pieces = [];
  let piece = '';
  for (const unit of units) {
    if (piece && !fits(piece + unit)) {
      pieces.push(piece);
      piece = '';
    }
    piece += unit;
  }
  return lead + [...pieces, piece].map(quoted).join(JOINED);
}
