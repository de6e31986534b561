import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import generated from '../generated/openapi.json';
import type { Rulebook } from '../kit/rulebook';
import type { Rules } from '../kit/rules';
import { inlined, type JsonSchema } from '../kit/schemas';
import { jsonBodyOf, resolve, type Document, type Operation, type Schema } from './document';

/** Of a server with the eight built-in games. The build has made it, which keeps start-up short. */
export const OPENAPI = generated as unknown as Document;

export const EMPTY_OBJECT_SCHEMA = { type: 'object', additionalProperties: false };

/** What a route takes, with no reference left in it. */
export interface Takes {
  query: { name: string; required?: boolean; schema: JsonSchema }[];
  /** Undefined where the body is a file. */
  body: JsonSchema | undefined;
}

/** One server's OpenAPI document, by which its requests are checked. */
export class Spec {
  private readonly known = new Map<string, Takes>();

  constructor(
    /** It may hold the games' own JSON Schema, which says more than OpenAPI can. */
    private readonly exact: Document,
    readonly published = exact,
  ) {}

  takes(method: string, path: string): Takes {
    const key = `${method} ${path}`;
    const takes = this.known.get(key) ?? this.read(method, path);
    this.known.set(key, takes);
    return takes;
  }

  /** The bodies that a game takes. */
  schemasOf({ kind, verb }: Rules): Record<'options' | 'move', JsonSchema> {
    const of = (step: string) => this.takes('post', `/v1/games/${kind}/${step}`).body ?? {};
    return { options: of('new'), move: of(`{id}/${verb}`) };
  }

  private read(method: string, path: string): Takes {
    const operation = this.exact.paths[path]?.[method as 'get'] as Operation | undefined;
    if (!operation) throw new Error(`The OpenAPI document lacks ${path}. Run npm run generate.`);
    const parameters = operation.parameters?.map((parameter) => resolve(this.exact, parameter)) ?? [];
    const query = parameters.filter((parameter) => parameter.in === 'query');
    const body = operation.requestBody ? jsonBodyOf(operation).schema : EMPTY_OBJECT_SCHEMA;
    return inlined<object>({ query, body }, this.exact) as Takes;
  }
}

export async function specFor({ games, kinds }: Rulebook): Promise<Spec> {
  if (isDeepStrictEqual(kinds, OPENAPI.components.schemas.GameKind?.enum)) return new Spec(OPENAPI);
  const { withGames } = await import('./with-games.js');
  const base = JSON.parse(await readFile(join(__dirname, '../generated/openapi-base.json'), 'utf8')) as Document;
  const exact = withGames(base, games, (schema) => schema as Schema);
  return new Spec(exact, withGames(base, games));
}
