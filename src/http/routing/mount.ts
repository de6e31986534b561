import type { IRouter, Request, RequestHandler } from 'express';
import type { OpenAPIV3 } from 'openapi-types';
import { ROUTES } from '../../generated/routes';
import { Refusal } from '../../refusal';
import type { ApiController } from '../api-controller';
import { bodyReader } from '../middleware/bodies';
import { bodySchema, inputReader, type Input } from './input';
import { OPENAPI, openApiPath } from './openapi';
import { send } from '../reply';
import { SchemaChecker } from './schema-checker';
import type { Services } from '../services';

/** A controller's method, as tsoa describes it through routes.hbs. */
export interface Route {
  method: 'get' | 'post' | 'put' | 'delete';
  path: string;
  status: number | undefined;
  Controller: typeof ApiController;
  action: (...values: never[]) => unknown;
  parameters: { in: 'path' | 'query' | 'body'; name: string }[];
}

export function mountApi(router: IRouter, services: Services): void {
  const checker = new SchemaChecker();
  for (const path of new Set(ROUTES.map((route) => route.path))) {
    const routes = ROUTES.filter((route) => route.path === path);
    const mounted = router.route(path);
    for (const route of routes) {
      const operation = operationOf(route);
      const size = path.startsWith('/v1/word-lists') ? 'word-list' : 'usual';
      const readBody = bodyReader(services.bodies, bodySchema(operation) ? 'json' : 'file', size);
      mounted[route.method](readBody, handler(route, inputReader(operation, checker), services));
    }
    mounted.all(wrongMethod(routes.map(({ method }) => method.toUpperCase())));
  }
}

function operationOf({ method, path }: Route): OpenAPIV3.OperationObject {
  const operation = OPENAPI.paths[openApiPath(path)]?.[method];
  if (!operation) throw new Error(`The OpenAPI document lacks ${path}. Run npm run generate.`);
  return operation;
}

function handler(route: Route, readInput: (request: Request) => Input, services: Services): RequestHandler {
  return async (request, response) => {
    const input = readInput(request);
    const values = route.parameters.map(({ in: place, name }) => (place === 'body' ? input.body : input[place][name]));
    const controller = new route.Controller(services, request, response);
    const body: unknown = await Reflect.apply(route.action, controller, values);
    // A stream writes its own answer.
    if (response.headersSent) return;
    const status = controller.getStatus() ?? route.status ?? 200;
    send(request, response, { status, headers: controller.getHeaders(), body, asText: controller.asText });
  };
}

export function wrongMethod(allowed: string[]): RequestHandler {
  return (_request, response) => {
    response.setHeader('Allow', [...allowed, ...(allowed.includes('GET') ? ['HEAD'] : []), 'OPTIONS'].join(', '));
    throw new Refusal(
      'method-not-allowed',
      `This route takes ${allowed.join(' or ')}. With curl, add -X ${allowed.join(' or -X ')}.`,
    );
  };
}
