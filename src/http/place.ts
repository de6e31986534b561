import { isIP } from 'node:net';
import { parse, type ParsedUrlQuery } from 'node:querystring';
import type { Express, Request } from 'express';

// The core writes paths from Parlour's own root. A proxy or a host app may show that root under a prefix.

export interface Place {
  /** Where the client reached Parlour's root, such as `http://localhost:3000` or `https://example.org/games`. */
  root: string;
  /** The request's own path and query, from that root. */
  url: string;
  /** The one that the request asked for, if any. */
  language?: string;
}

const PUBLIC_URL = 'public url';

export function setPublicUrl(app: Express, url: string | null): void {
  app.set(PUBLIC_URL, url === null ? null : new URL(url));
}

export function publicUrlOf(request: Request): URL | null {
  return request.app.get(PUBLIC_URL) as URL | null;
}

/** Empty, or such as `/games`. It is safe in HTML and in headers, though a host's route may take it from the request. */
export function prefixOf(request: Request): string {
  const prefix = publicUrlOf(request)?.pathname ?? request.baseUrl;
  if (prefix === '') return prefix;
  const escape = (character: string) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return prefix
    .replace(/[^\w/.~%-]/g, escape)
    .replace(/\/+/g, '/')
    .replace(/\/$/, '');
}

export function placeOf(request: Request): Place {
  return { root: (publicUrlOf(request)?.origin ?? originOf(request)) + prefixOf(request), url: request.url };
}

function originOf(request: Request): string {
  // `request.host` is X-Forwarded-Host if a trusted proxy sent one.
  const host = [request.host, request.headers.host].find(isPlainHost) ?? `localhost:${request.socket.localPort ?? 80}`;
  return `${request.secure ? 'https' : 'http'}://${host}`;
}

/**
 * Whether a browser's `Origin` is Parlour's own. To match `Host` is not enough: another site can point its name at this
 * server (DNS rebinding). It cannot do so with an IP address or `localhost`, nor over HTTPS.
 */
export function isOwnOrigin(request: Request, origin: string): boolean {
  if (origin === publicUrlOf(request)?.origin) return true;
  const reached = new URL(originOf(request));
  const host = reached.hostname.replace(/^\[|\]$/g, '');
  return origin === reached.origin && (request.secure || host === 'localhost' || isIP(host) !== 0);
}

/** Whether a browser says that a page of this very origin sent the request. Over plain HTTP it says so only by `Origin`. */
export function isFromOwnPage(request: Request): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (site !== undefined) return site === 'same-origin';
  return origin === originOf(request) || (origin !== undefined && origin === publicUrlOf(request)?.origin);
}

/** Text replies put the host into curl commands, so anything but a name and a port is ignored. */
export function isPlainHost(host = ''): boolean {
  return /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i.test(host) && URL.canParse(`http://${host}`);
}

/** Not `request.query`, which an Express 4 host has already filled in its own way. */
export function queryOf({ url }: Request): ParsedUrlQuery {
  const start = url.indexOf('?');
  return start < 0 ? {} : parse(url.slice(start + 1));
}

/** These hold what a game's rules have made, in which `links` may mean anything. */
const OF_THE_RULES = new Set(['view', 'grid', 'legalMoves', 'move', 'result', 'options', 'schemas']);

function withPrefix(body: unknown, prefix: string, isLink = false): unknown {
  if (typeof body === 'string') return isLink ? prefix + body : body;
  if (prefix === '' || typeof body !== 'object' || body === null) return body;
  if (Array.isArray(body)) return body.map((item) => withPrefix(item, prefix, isLink));
  const fields = Object.entries(body).map(([name, value]: [string, unknown]) => [
    name,
    OF_THE_RULES.has(name) ? value : withPrefix(value, prefix, isLink || name === 'links'),
  ]);
  return Object.fromEntries(fields);
}

/** JSON in which every path under `links` has the prefix. */
export function jsonWithPrefix(body: unknown, prefix: string): string {
  return JSON.stringify(withPrefix(body, prefix));
}
