import type { RefusalCode } from '../../kit/refusal';
import { contractOf } from './contract';
import type { ApiController } from './controller';
import { securityRefusals, type SecurityRequirement } from './security';

/** A controller's method, as tsoa describes it through routes.hbs. */
export interface Route {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  path: string;
  status: number | undefined;
  security: SecurityRequirement[];
  Controller: typeof ApiController;
  action: (...values: never[]) => unknown;
  parameters: { in: 'path' | 'query' | 'body'; name: string }[];
}

const ON_EVERY_ROUTE: RefusalCode[] = [
  'malformed-json',
  'invalid-request',
  'timeout',
  'too-large',
  'rate-limited',
  'internal',
  'unavailable',
];

/** Every error that a route can answer with: those that it declares, and those of the checks before it. */
export function refusalsOf({ action, security, parameters }: Route): Set<RefusalCode> {
  const { refuses = [], ifMatch, idempotencyKey } = contractOf(action);
  const codes = new Set([...ON_EVERY_ROUTE, ...securityRefusals(security), ...refuses]);
  if (parameters.some((parameter) => parameter.in === 'path')) codes.add('not-found');
  if (ifMatch) codes.add('stale-version');
  if (idempotencyKey === 'move' || idempotencyKey === 'creation') codes.add('idempotency-key-reused');
  return codes;
}

/** `/games/:id`, as Express writes it, becomes `/games/{id}`. */
export function openApiPath(path: string): string {
  return path.replace(/:(\w+)/g, '{$1}');
}
