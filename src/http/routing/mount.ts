import { fetchMiddlewares } from '@tsoa/runtime';
import type { IRouter, Request, RequestHandler } from 'express';
import type { OpenAPIV3 } from 'openapi-types';
import type { Caller } from '../../people/caller';
import { NOT_UNDERSTOOD, Refusal } from '../../kit/refusal';
import type { Errand } from '../limits/clients';
import { bodyReader } from '../middleware/bodies';
import { send } from '../reply';
import type { Services } from '../services';
import { contractOf } from './contract';
import { conditionsOf } from './headers';
import { inputReader } from './input';
import { bodySchema, OPENAPI } from '../../spec/openapi';
import { openApiPath, type Route } from './route';
import { SchemaChecker } from '../../spec/schema-checker';
import { gatekeeper } from './security';

/** Not in `response.locals`, which belongs to a host app. */
const CALLER = Symbol('caller');
type Identified = Request & { [CALLER]?: Caller };

export function mountRoutes(router: IRouter, routes: Route[], services: Services): void {
  const checker = new SchemaChecker();
  // Express tries one route after another, and most requests are moves.
  const movesFirst = [...routes.filter(isMove), ...routes];
  for (const path of new Set(movesFirst.map((route) => route.path))) {
    const onPath = routes.filter((route) => route.path === path);
    const mounted = router.route(path);
    for (const route of onPath) mounted[route.method](handlersOf(route, checker, services));
    mounted.all(wrongMethod(onPath.map(({ method }) => method.toUpperCase())));
  }
}

function isMove({ action }: Route): boolean {
  return contractOf(action).idempotencyKey === 'move';
}

/** A request's way through a route: who is calling, their limit, the body, the route's `@Middlewares`, and then its method. */
function handlersOf(route: Route, checker: SchemaChecker, services: Services): RequestHandler[] {
  const operation = operationOf(route);
  const contract = contractOf(route.action);
  const admit = gatekeeper(route.security, services.credentials);
  const readInput = inputReader(operation, checker);
  const does = effectOf(route);
  const isInGame = route.path.startsWith('/v1/games/');

  const identify: RequestHandler = async (request: Identified, _response, next) => {
    const gameId = isInGame ? request.params.id?.toString() : undefined;
    const recognise = async () => ({ caller: await admit(request.headers), route: route.path, does, gameId });
    request[CALLER] = await (route.path === '/health'
      ? admit(request.headers)
      : services.requests.admit(request, recognise));
    next();
  };
  const act: RequestHandler = async (request: Identified, response) => {
    const input = readInput(request);
    const values = route.parameters.map(({ in: place, name }) => (place === 'body' ? input.body : input[place][name]));
    const context = { caller: request[CALLER] as Caller, ...conditionsOf(request.headers, contract) };
    const controller = new route.Controller(services, context, response);
    const body: unknown = await Reflect.apply(route.action, controller, values);
    // A stream writes its own answer.
    if (response.headersSent) return;
    const status = controller.getStatus() ?? route.status ?? 200;
    const asText = contract.text ? controller.asText : undefined;
    send(request, response, { status, headers: controller.getHeaders(), body, asText, asFile: controller.asFile });
  };
  return [
    identify,
    bodyReader(services, bodySchema(operation), contract.largeBody ? 'word-list' : 'usual'),
    ...fetchMiddlewares<RequestHandler>(route.Controller),
    ...fetchMiddlewares<RequestHandler>(route.action),
    act,
  ];
}

function effectOf({ method, path, status }: Route): Errand['does'] {
  if (status === 201 || path.endsWith('/join')) return 'make';
  return method === 'get' ? 'read' : 'change';
}

function operationOf({ method, path }: Route): OpenAPIV3.OperationObject {
  const operation = OPENAPI.paths[openApiPath(path)]?.[method];
  if (!operation) throw new Error(`The OpenAPI document lacks ${path}. Run npm run generate.`);
  return operation;
}

export function wrongMethod(allowed: string[]): RequestHandler {
  return (_request, response) => {
    response.setHeader('Allow', [...allowed, ...(allowed.includes('GET') ? ['HEAD'] : []), 'OPTIONS'].join(', '));
    throw new Refusal('method-not-allowed', NOT_UNDERSTOOD, {
      detail: `This route takes ${allowed.join(' or ')}. With curl, add -X ${allowed.join(' or -X ')}.`,
    });
  };
}
