import type { OpenAPIV3 } from 'openapi-types';
import type { Route } from '../../src/http/routing/route';
import { schemesOf, type Scheme } from '../../src/http/routing/security';

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description }) as const;

export const SECURITY_SCHEMES: OpenAPIV3.ComponentsObject['securitySchemes'] = {
  bearer: bearer("A seat's `online.token`, a challenge's `ownerToken`, or the server's ADMIN_TOKEN."),
};

/** The ways of calling that each name in `@Security` stands for. Each is a list of the schemes that it needs at once. */
const WAYS: Record<Scheme, string[][]> = {
  anyone: [[]],
  bearer: [['bearer']],
};

export function securityOf(route: Route): OpenAPIV3.SecurityRequirementObject[] {
  const ways = new Map(schemesOf(route.security).flatMap((scheme) => WAYS[scheme].map((way) => [way.join(), way])));
  return [...ways.values()].map((way) => Object.fromEntries(way.map((name) => [name, []])));
}
