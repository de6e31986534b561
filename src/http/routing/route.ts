import type { RefusalCode } from '../../kit/refusal';
import type { Rulebook } from '../../kit/rulebook';
import { kindInPath } from '../../spec/document';
import { contractOf } from './contract';
import type { ApiController } from './controller';
import type { SecurityRequirement } from './security';

/** A controller's method, as tsoa describes it through routes.hbs. */
export interface Route {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  path: string;
  status: number | undefined;
  security: SecurityRequirement[];
  Controller: typeof ApiController;
  action: (...values: never[]) => unknown;
  parameters: { in: 'path' | 'query' | 'body'; name: string }[];
  /** Set where a route for any kind is mounted at one game's own path. */
  kind?: string;
}

/** Leaves out the controllers of games that are not served, and gives each game from a module its own `new` and move. */
export function routesFor(routes: Route[], { games, kinds }: Rulebook): Route[] {
  const general = routes.filter(({ action }) => contractOf(action).bodyOfKind);
  const own = games.flatMap(({ kind, verb, schemas }) => {
    const pathOf = ({ path }: Route) => path.replace(':kind', kind).replace(/move$/, verb);
    return schemas ? general.map((route) => ({ ...route, kind, path: pathOf(route) })) : [];
  });
  return [...routes.filter(({ path }) => [undefined, ...kinds].includes(kindInPath(path))), ...own];
}

const ON_EVERY_ROUTE: RefusalCode[] = [
  'malformed-json',
  'invalid-request',
  'timeout',
  'too-large',
  'rate-limited',
  'internal',
  'unavailable',
  // Even an open route turns away a token that is not known, and a player who is banned.
  'unauthorized',
  'forbidden',
];

/** Every error that a route can answer with: those that it declares, and those of the checks before it. */
export function refusalsOf({ action, parameters }: Route): Set<RefusalCode> {
  const { refuses = [], ifMatch, idempotencyKey } = contractOf(action);
  const codes = new Set([...ON_EVERY_ROUTE, ...refuses]);
  if (parameters.some((parameter) => parameter.in === 'path')) codes.add('not-found');
  if (ifMatch) codes.add('stale-version');
  if (idempotencyKey === 'move' || idempotencyKey === 'creation') codes.add('idempotency-key-reused');
  return codes;
}

/** `/games/:id`, as Express writes it, becomes `/games/{id}`. */
export function openApiPath(path: string): string {
  return path.replace(/:(\w+)/g, '{$1}');
}
