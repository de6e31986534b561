import type { Request } from 'express';
import { phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import { denial, type Caller } from '../../people/caller';
import type { Credentials } from '../../people/credentials';
import { hostUserOf, type Identify } from '../host-login';

/** The names that `@Security` takes, each with the callers that it lets in. */
const SCHEMES = {
  anyone: { roles: ['anonymous', 'bearer', 'admin', 'monitor', 'player', 'group'], needs: 'nothing' },
  bearer: { roles: ['bearer', 'admin'], needs: "a seat's or an owner's token, or the server's ADMIN_TOKEN" },
  player: { roles: ['player'], needs: "a player's token" },
  group: { roles: ['group'], needs: "a group's key (without Parlour-Player)" },
  admin: { roles: ['admin'], needs: "the server's ADMIN_TOKEN" },
  metrics: { roles: ['monitor', 'admin'], needs: "the server's METRICS_TOKEN or ADMIN_TOKEN" },
  /** For a route that revokes its caller's own credential, so that a request whose answer was lost can be repeated. */
  revoked: { roles: ['revoked'], needs: [] },
} satisfies Record<string, { roles: Caller['role'][]; needs: string | [] }>;

export type Scheme = keyof typeof SCHEMES;

/** One `@Security`. Any one of a route's is enough. There are no scopes, so the build fails on a route that has one. */
export type SecurityRequirement = Partial<Record<Scheme, never[]>>;

/** The schemes that a route accepts. Empty for a route with `@NoSecurity`. */
export function schemesOf(security: SecurityRequirement[]): Scheme[] {
  return security.map((requirement) => {
    const [scheme, ...more] = Object.keys(requirement);
    if (scheme === undefined || !Object.hasOwn(SCHEMES, scheme) || more.length > 0) {
      throw new Error(`@Security takes one of: ${Object.keys(SCHEMES).join(', ')}.`);
    }
    return scheme as Scheme;
  });
}

function isOpen(schemes: Scheme[]): boolean {
  return schemes.length === 0 || schemes.includes('anyone');
}

/** Gives the step that says who is calling a route, and turns away those whom the route does not let in. */
export function gatekeeper(
  security: SecurityRequirement[],
  { credentials, identify }: { credentials: Credentials; identify?: Identify },
) {
  const schemes = schemesOf(security);
  const roles = new Set<Caller['role']>(schemes.flatMap((scheme) => SCHEMES[scheme].roles));
  const detail = `This takes ${schemes.flatMap((scheme) => SCHEMES[scheme].needs).join(', or ')}.`;
  return async (request: Request): Promise<Caller> => {
    const { headers } = request;
    const credential = {
      token: bearerToken(headers.authorization, schemes.includes('bearer')),
      externalId: headers['parlour-player']?.toString() ?? null,
    };
    const isUnsigned = credential.token === null && credential.externalId === null;
    const user = identify && isUnsigned && roles.has('player') ? await hostUserOf(request, identify) : null;
    if (user) return credentials.identifyHosted(user);
    const caller = await (roles.has('revoked')
      ? credentials.identifyEvenRevoked(credential)
      : credentials.identify(credential));
    if (isOpen(schemes) || roles.has(caller.role)) return caller;
    throw denial(caller, detail);
  };
}

/** Other schemes are passed over, as a proxy in front may be asking for a password of its own. */
function bearerToken(header: string | undefined, mustBeWhole: boolean): string | null {
  if (header === undefined || !/^bearer\b/i.test(header)) return null;
  const token = /^bearer +(\S+)$/i.exec(header)?.[1];
  if (token !== undefined || !mustBeWhole) return token ?? null;
  throw new Refusal('unauthorized', phrase('caller.unknown'), {
    detail: 'Send the token as `Authorization: Bearer <token>`.',
  });
}
