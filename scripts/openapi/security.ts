import type { OpenAPIV3 } from 'openapi-types';
import type { Route } from '../../src/http/routing/route';
import { schemesOf, type Scheme } from '../../src/http/routing/security';

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description }) as const;

export const SECURITY_SCHEMES: OpenAPIV3.ComponentsObject['securitySchemes'] = {
  bearer: bearer("A seat's `online.token`, a challenge's or a word list's `ownerToken`, or the server's ADMIN_TOKEN."),
  player: bearer("A player's `token`, which begins with `parlour_player_`."),
  group: bearer("A group's `key`, which begins with `parlour_group_`."),
  member: {
    type: 'apiKey',
    in: 'header',
    name: 'Parlour-Player',
    description: "A member's `externalId`. With it, their group's key acts as that member.",
  },
  admin: bearer("The server's ADMIN_TOKEN or, to read the metrics, its METRICS_TOKEN."),
};

/** The ways of calling that each name in `@Security` stands for. Each is a list of the schemes that it needs at once. */
const WAYS: Record<Scheme, string[][]> = {
  anyone: [[], ['player'], ['group'], ['group', 'member']],
  bearer: [['bearer']],
  player: [['player'], ['group', 'member']],
  group: [['group']],
  admin: [['admin']],
  metrics: [['admin']],
  revoked: [],
};

export function securityOf(route: Route): OpenAPIV3.SecurityRequirementObject[] {
  const ways = new Map(schemesOf(route.security).flatMap((scheme) => WAYS[scheme].map((way) => [way.join(), way])));
  return [...ways.values()].map((way) => Object.fromEntries(way.map((name) => [name, []])));
}
