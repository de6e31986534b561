// The document has a security scheme for each kind of caller, and generated clients name them. Swagger UI would give
// each a field in Authorize, though all the tokens go in one header. This plugin shows it a single scheme instead.
import type { OpenAPIV3 } from 'openapi-types';
import { ROOT } from '../root';

const TOKEN: OpenAPIV3.SecuritySchemeObject = {
  type: 'http',
  scheme: 'bearer',
  description:
    "Any token: a player's, a seat's or an owner's, a group's key, or the server's `ADMIN_TOKEN`. " +
    'This tab keeps it, also across a reload. On a shared computer, press **Logout** when you have finished.',
};

/** A field of each operation and not of Authorize, where it would spoil every call with another kind of token. */
const MEMBER: OpenAPIV3.ParameterObject = {
  name: 'Parlour-Player',
  in: 'header',
  description: "Only with a group's key: the `externalId` of the member to act as.",
  schema: { type: 'string' },
};

/** By the schemes that a way of calling needs. */
const CALLERS: Partial<Record<string, string>> = {
  '': 'anyone, with no token',
  player: "a player's token",
  group: "a group's key",
  'group,member': "a group's key with `Parlour-Player`",
  bearer: "a seat's or an owner's token",
  admin: '`ADMIN_TOKEN`',
};

function withOneScheme(document: OpenAPIV3.Document): OpenAPIV3.Document {
  const operations = Object.values(document.paths).flatMap((item = {}) => Object.values(item));
  for (const operation of operations as OpenAPIV3.OperationObject[]) {
    const ways = (operation.security ?? []).map((way) => Object.keys(way).join());
    const callers = (ways.length > 0 ? ways : ['']).map((way) => CALLERS[way] ?? way);
    operation.description = `${operation.description ?? ''}\n\n**Callers:** ${callers.join('; ')}.`;
    if (ways.length > 0) operation.security = ways.includes('') ? [{}, { token: [] }] : [{ token: [] }];
    if (ways.includes('group,member')) (operation.parameters ??= []).push(MEMBER);
  }
  return { ...document, components: { ...document.components, securitySchemes: { token: TOKEN } } };
}

/** Two servers under one origin share its storage, but not their tokens. */
const STORED_AS = `parlour${ROOT}:docs-token`;

/** Not Swagger UI's `persistAuthorization`, which would leave the token in localStorage for the next person. */
function inTabStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(sessionStorage);
  } catch {
    // Where storage is blocked, the token lasts as long as the page.
    return null;
  }
}

/** A token is often copied from a header or from JSON, along with what stands around it. */
function tokenIn(pasted: string): string {
  return pasted
    .trim()
    .replace(/^bearer(\s+|$)/i, '')
    .replace(/^"(.*)",?$/, '$1');
}

interface Authorization {
  token?: { value?: string; schema?: object };
}

interface SwaggerSystem {
  authActions: { authorize(authorization: Authorization): void };
  React: { createElement(component: unknown, props: object): unknown };
}

/** Given one of Swagger UI's actions, makes what takes its place. */
type Wrapper<Payload> = (original: (payload: Payload) => void, system: SwaggerSystem) => (payload: Payload) => void;

const updateJsonSpec: Wrapper<OpenAPIV3.Document> = (original, system) => (document) => {
  original(withOneScheme(document));
  system.authActions.authorize({ token: { value: inTabStorage((storage) => storage.getItem(STORED_AS)) ?? '' } });
};

const authorize: Wrapper<Authorization> = (original) => (authorization) => {
  const value = tokenIn(authorization.token?.value ?? '');
  if (value === '') return;
  inTabStorage((storage) => storage.setItem(STORED_AS, value));
  original({ token: { value, schema: TOKEN } });
};

const logout: Wrapper<string[]> = (original) => (schemes) => {
  inTabStorage((storage) => storage.removeItem(STORED_AS));
  original(schemes);
};

/** The browser would otherwise offer the token to the next person who uses the field. */
const withoutAutocomplete = (original: unknown, system: SwaggerSystem) => (props: object) =>
  system.React.createElement(original, { ...props, autoComplete: 'off' });

export const ONE_TOKEN = {
  statePlugins: { spec: { wrapActions: { updateJsonSpec } }, auth: { wrapActions: { authorize, logout } } },
  wrapComponents: { Input: withoutAutocomplete },
};
