import type { OpenAPIV3 } from 'openapi-types';
import { BUILT_IN_GAMES } from '../../src/games';
import type { Rules } from '../../src/kit/rules';
import { nameIn, operationsOf, ref, type Document, type Operation, type Schema } from './schemas';
import { prefixOf } from './unions';

/** Marks an operation that is no route of its own. Its value is the id of the `{kind}` operation that serves it. */
const SERVED_BY = 'x-served-by';

const ANY_GAME = '/v1/games/{kind}/';

/** The routes that each game's controller declares itself, by the last segment of their path. */
const DECLARED_BY_EACH = ['new', 'move', 'state', '{id}'];

/** For each schema that covers all games, the suffix of one game's version: AnyMove becomes SimonMove. */
const OWN_TYPES: Record<string, string> = {
  AnyGame: 'Game',
  AnyMove: 'Move',
  AnyPlayedMove: 'PlayedMove',
  AnyHint: 'Hint',
  History: 'History',
};

/** Which games have a route that not all do, by the last segment of its path. */
const APPLIES: Record<string, (rules: Rules) => boolean> = {
  join: ({ seats }) => seats.max > 1,
  score: ({ scoring }) => Boolean(scoring),
};

export function isRoute(operation: object): boolean {
  return !(SERVED_BY in operation);
}

/** Describes each `{kind}` operation again for each game, as generators cannot tie an answer's type to a parameter. */
export function addEachKind(document: Document): void {
  const { schemas } = document.components;
  const general = operationsOf(document).filter(
    ({ path }) => path.startsWith(ANY_GAME) && !DECLARED_BY_EACH.includes(lastSegmentOf(path)),
  );
  for (const rules of BUILT_IN_GAMES) {
    for (const name of ['AnyHint', 'History']) {
      schemas[ownName(rules.kind, name)] = withOwnTypes(rules.kind, schemas[name]) as Schema;
    }
    for (const { path, method, operation } of general) {
      if (APPLIES[lastSegmentOf(path)]?.(rules) === false) continue;
      const own = (document.paths[path.replace('{kind}', rules.kind)] ??= {});
      Object.assign(own, { [method]: operationFor(rules.kind, operation) });
    }
  }
}

export function lastSegmentOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function operationFor(kind: string, general: Operation): Operation {
  const operation = withOwnTypes(kind, general) as Operation;
  const stream = (operation.responses[200] as OpenAPIV3.ResponseObject | undefined)?.content?.['text/event-stream'];
  // Generators that know server-sent events take this for the type of each event's data.
  if (stream) stream.schema = ref(ownName(kind, 'AnyGame'));
  return Object.assign(operation, {
    // getHint → getSimonHint, joinGame → joinSimon.
    operationId: general.operationId.replace(/^([a-z]+)(Game$)?/, `$1${prefixOf(kind)}`),
    tags: [kind],
    parameters: operation.parameters?.filter((parameter) => '$ref' in parameter || parameter.name !== 'kind'),
    [SERVED_BY]: general.operationId,
  });
}

/** A copy of a part of the document, which refers to one game's types wherever it referred to any game's. */
function withOwnTypes(kind: string, part: unknown): unknown {
  return JSON.parse(JSON.stringify(part), (_key, value: unknown) => {
    const name = typeof value === 'object' && value !== null ? nameIn(value) : undefined;
    return name !== undefined && name in OWN_TYPES ? { ...(value as object), ...ref(ownName(kind, name)) } : value;
  });
}

function ownName(kind: string, general: string): string {
  return `${prefixOf(kind)}${OWN_TYPES[general] ?? general}`;
}
