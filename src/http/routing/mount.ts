import { fetchMiddlewares } from '@tsoa/runtime';
import type { IRouter, Request, RequestHandler } from 'express';
import { NOT_UNDERSTOOD, Refusal } from '../../kit/refusal';
import type { Caller } from '../../people/caller';
import type { Takes } from '../../spec/openapi';
import { SchemaChecker } from '../../spec/schema-checker';
import { asReader } from '../language';
import type { RequestPurpose } from '../limits/clients';
import { bodyReader } from '../middleware/bodies';
import { send } from '../reply';
import type { Services } from '../services';
import { contractOf } from './contract';
import { contextOf } from './headers';
import { inputReader } from './input';
import { openApiPath, type Route } from './route';
import { gatekeeper } from './security';

/** Not in `response.locals`, which belongs to a host app. */
const CALLER = Symbol('caller');
type Identified = Request & { [CALLER]?: Caller };

export function mountRoutes(router: IRouter, routes: Route[], services: Services): void {
  const checker = new SchemaChecker();
  for (const path of new Set(routes.toSorted((a, b) => placeOf(a) - placeOf(b)).map((route) => route.path))) {
    const onPath = routes.filter((route) => route.path === path);
    const mounted = router.route(path);
    for (const route of onPath) mounted[route.method](handlersOf(route, checker, services));
    mounted.all(wrongMethod(onPath.map(({ method }) => method.toUpperCase())));
  }
}

/** Express tries one route after another. Most requests are moves, and a fixed word must win over a parameter. */
function placeOf({ path, action }: Route): number {
  const parameters = path.split(':').length - 1;
  return parameters === 1 && contractOf(action).idempotencyKey === 'move' ? -1 : parameters;
}

/** A request's way through a route: who is calling, their limit, the body, the route's `@Middlewares`, and then its method. */
function handlersOf(route: Route, checker: SchemaChecker, services: Services): RequestHandler[] {
  const contract = contractOf(route.action);
  const admit = gatekeeper(route.security, services);
  const readersOf = readerFinder(route, checker, services);
  const does = effectOf(route);
  const isInGame = route.path.startsWith('/v1/games/');

  const identify: RequestHandler = async (request: Identified, _response, next) => {
    const gameId = isInGame ? request.params.id?.toString() : undefined;
    const recognise = async () => ({ caller: await admit(request), route: route.path, does, gameId });
    const caller = await (route.path === '/health' ? admit(request) : services.requests.admit(request, recognise));
    request[CALLER] = asReader(request, caller);
    next();
  };
  const act: RequestHandler = async (request: Identified, response) => {
    const input = readersOf(request).input(request);
    if (route.kind) input.path.kind = route.kind;
    const values = route.parameters.map(({ in: place, name }) => (place === 'body' ? input.body : input[place][name]));
    const context = contextOf(request[CALLER] as Caller, request.headers, contract);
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
    (request, response, next) => readersOf(request).body(request, response, next),
    ...fetchMiddlewares<RequestHandler>(route.Controller),
    ...fetchMiddlewares<RequestHandler>(route.action),
    act,
  ];
}

/** Gives the steps that read a request's body, and that check its values. */
function readerFinder({ method, path, action, kind }: Route, checker: SchemaChecker, services: Services) {
  const { spec, rulebook } = services;
  const { bodyOfKind, largeBody } = contractOf(action);
  const takes = spec.takes(method, openApiPath(path));
  const readersFor = (body: Takes['body']) => ({
    body: bodyReader(services, body, largeBody ? 'word-list' : 'usual'),
    input: inputReader({ ...takes, body }, checker),
  });
  const general = readersFor(takes.body);
  if (!bodyOfKind || kind) return () => general;
  const byGame = new Map(rulebook.games.map((rules) => [rules, readersFor(spec.schemasOf(rules)[bodyOfKind])]));
  return ({ params }: Request) => byGame.get(rulebook.rulesOf(String(params.kind))) ?? general;
}

function effectOf({ method, path, status }: Route): RequestPurpose['does'] {
  if (status === 201 || /\/(join|lookup)$/.test(path)) return 'make';
  return method === 'get' ? 'read' : 'change';
}

export function wrongMethod(allowed: string[]): RequestHandler {
  return (_request, response) => {
    response.setHeader('Allow', [...allowed, ...(allowed.includes('GET') ? ['HEAD'] : []), 'OPTIONS'].join(', '));
    throw new Refusal('method-not-allowed', NOT_UNDERSTOOD, {
      detail: `This route takes ${allowed.join(' or ')}. With curl, add -X ${allowed.join(' or -X ')}.`,
    });
  };
}
