import cors from 'cors';
import type { RequestHandler } from 'express';
import type { Settings } from '../../app/settings';
import { REQUEST_ID } from './observe';

const REQUEST_HEADERS = [
  'Accept',
  'Accept-Language',
  'Authorization',
  'Cache-Control',
  'Content-Encoding',
  'Content-Type',
  'Idempotency-Key',
  'If-Match',
  'Last-Event-ID',
  'Mcp-Method',
  'Mcp-Name',
  'Mcp-Protocol-Version',
  'Parlour-Player',
];
/** With `Date`, a move clock can allow for a device whose own clock is wrong. */
const RESPONSE_HEADERS = [
  'Allow',
  'Cache-Control',
  'Date',
  'ETag',
  'Idempotent-Replayed',
  'Location',
  'Retry-After',
  'WWW-Authenticate',
  REQUEST_ID,
];

export function crossOrigin({ corsOrigins }: Settings): RequestHandler {
  return cors({
    origin: corsOrigins,
    methods: 'GET, POST, PUT, PATCH, DELETE',
    allowedHeaders: REQUEST_HEADERS.join(', '),
    exposedHeaders: RESPONSE_HEADERS.join(', '),
    maxAge: 7200,
  });
}
