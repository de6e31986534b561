import { charactersOf, COLUMNS, widthOf } from '../../kit/columns';
import type { Message } from '../../kit/message';
import type { Rulebook } from '../../kit/rulebook';
import { keyHolderOf, type Caller } from '../../people/caller';
import { paragraph, printable, type Block } from '../../terminal/screen';
import type { Place } from '../place';

/** How a player or a group's key signs the commands. A secret is shown only once, so they take it from the shell. */
interface Signature {
  variable: string;
  externalId?: string;
}

export interface Terminal extends Place {
  signature: Signature | null;
  rulebook: Rulebook;
}

export function signatureOf(caller: Caller): Signature | null {
  if (!('credential' in caller) || caller.credential.token === null) return null;
  return { variable: keyHolderOf(caller) ? 'KEY' : 'TOKEN', externalId: caller.credential.externalId ?? undefined };
}

/** A caption, and under it the line that puts a secret into the shell for later commands. */
export function keepSecret(caption: Message, variable: string, secret: string): Block {
  return [...paragraph(caption), ...argument(`${variable}=`, secret).split('\n')];
}

interface Call {
  /** Needed only where curl would not choose it: GET without a body, and POST with one. */
  method?: 'POST' | 'PUT';
  path: string;
  body?: object;
  /** Whether it needs a token even if the caller sent none. A player's or a group's commands are always signed. */
  signed?: boolean;
}

const CONTINUED = ' \\';
const JOINED = '\\\n';
const ROOM = COLUMNS - CONTINUED.length;

/** A caption, and under it a command that can be pasted into sh. The body comes last, where it is easy to edit. */
export function curl(
  caption: Message,
  { method, path, body, signed }: Call,
  { root, signature, language }: Terminal,
): Block {
  const variable = signature?.variable ?? (signed ? 'TOKEN' : null);
  const parts = [
    `curl -H 'Accept: text/plain'${variable ? ` -H "Authorization: Bearer $${variable}"` : ''}${method ? ` -X ${method}` : ''}`,
    ...(language ? [argument('  -H ', `Accept-Language: ${language}`)] : []),
    ...(signature?.externalId ? [argument('  -H ', `Parlour-Player: ${signature.externalId}`)] : []),
    address(root, path),
    ...(body ? [bodyArguments(body)] : []),
  ];
  return [...paragraph(caption), ...parts.join(`${CONTINUED}\n`).split('\n')];
}

/** The request again, at another cursor; nothing where there is no such page. */
export function curlToPage(caption: Message, cursor: string | null, terminal: Terminal): Block {
  if (cursor === null) return [];
  const { pathname, searchParams } = new URL(terminal.url, terminal.root);
  searchParams.delete('format');
  searchParams.set('cursor', cursor);
  return curl(caption, { path: `${pathname}?${searchParams.toString()}` }, terminal);
}

/** An address too long for one line reads best when it is cut where its path begins. */
function address(root: string, path: string): string {
  const whole = argument('  ', root + path);
  return whole.includes(JOINED) ? argument('  ', root) + JOINED + argument('', path) : whole;
}

/** A form where the body is flat and fits on one line, as that is easier to edit. */
function bodyArguments(body: object): string {
  const fields = Object.entries(body).map(([name, value]: [string, unknown]) => {
    const values = [value].flat();
    const isPlain = values.length > 0 && values.every(isPlainValue) && /^\w+$/.test(name);
    return isPlain ? `-d ${quoted(`${name}=${values.join()}`)}` : null;
  });
  const form = `  ${fields.join(' ')}`;
  const isForm = fields.length > 0 && !fields.includes(null) && widthOf(form) <= ROOM;
  return isForm ? form : argument('  -d ', JSON.stringify(body));
}

function isPlainValue(value: unknown): boolean {
  return typeof value === 'string' ? /^[\p{L}\p{M}\p{N} _-]+$/u.test(value) : typeof value !== 'object';
}

function quoted(text: string): string {
  return /^[\w./:=,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * One shell word. A long one is cut, after a separator if possible, into pieces that are each quoted. The shell joins
 * them again only if nothing but a backslash and a line end lies between, so they are not indented.
 */
function argument(lead: string, text: string): string {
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
