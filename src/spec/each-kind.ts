import type { OpenAPIV3 } from 'openapi-types';
import type { Rules } from '../kit/rules';
import { jsonBodyOf, lastSegmentOf, nameIn, operationsOf, ref } from './document';
import type { Described, Document, Operation, Schema } from './document';

/** Marks an operation that is no route of its own. Its value is the id of the `{kind}` operation that serves it. */
const SERVED_BY = 'x-served-by';

const ANY_GAME = '/v1/games/{kind}/';

/** The routes that each built-in game's controller declares itself, by the last segment of their path. */
const SUMMARIES: Record<string, string> = { new: 'Start a game', move: 'Play a move', state: 'Read the game' };

/** For each schema that covers all games, the name of one game's version: AnyMove becomes SimonMove. */
const OWN_TYPES: Record<string, string> = {
  AnyGame: '*Game',
  AnyNewGame: 'New*',
  AnyMove: '*Move',
  AnyMoveRequest: '*Move',
  AnyPlayedMove: '*PlayedMove',
  AnyHint: '*Hint',
  History: '*History',
};

/** Which games have a route that not all do, by the last segment of its path. */
const APPLIES: Record<string, (rules: Rules) => boolean> = {
  join: ({ seats }) => seats.max > 1,
  score: ({ scoring }) => Boolean(scoring),
  hint: ({ hint }) => Boolean(hint),
  new: isFromModule,
  move: isFromModule,
  state: isFromModule,
  '{id}': () => false,
};

function isFromModule({ schemas }: Rules): boolean {
  return schemas !== undefined;
}

export function isRoute(operation: object): boolean {
  return !(SERVED_BY in operation);
}

/** Describes each `{kind}` operation again for each game, as generators cannot tie an answer's type to a parameter. */
export function addEachKind(document: Document, games: Described[]): void {
  const { schemas } = document.components;
  const general = operationsOf(document).filter(({ path }) => path.startsWith(ANY_GAME));
  for (const { rules, prefix } of games) {
    for (const name of ['AnyHint', 'History']) {
      schemas[ownName(prefix, name)] = withOwnTypes(prefix, schemas[name]) as Schema;
    }
    for (const { path, method, operation } of general) {
      const step = lastSegmentOf(path);
      if (APPLIES[step]?.(rules) === false) continue;
      const own = operationFor({ rules, prefix }, operation);
      if (step in SUMMARIES) describeOwnRoute(own, step, rules);
      const ownPath = path.replace('{kind}', rules.kind).replace(/move$/, rules.verb);
      Object.assign((document.paths[ownPath] ??= {}), { [method]: own });
    }
  }
}

/** getHint → getSimonHint, joinGame → joinSimon, getAnyGameState → getNim. */
export function ownOperationId(general: string, prefix: string): string {
  return general.replace(/^([a-z]+)((Any)?Game(State)?$)?/, `$1${prefix}`);
}

function operationFor({ rules, prefix }: Described, general: Operation): Operation {
  const operation = withOwnTypes(prefix, general) as Operation;
  const stream = (operation.responses[200] as OpenAPIV3.ResponseObject | undefined)?.content?.['text/event-stream'];
  // Generators that know server-sent events take this for the type of each event's data.
  if (stream) stream.schema = ref(ownName(prefix, 'AnyGame'));
  return Object.assign(operation, {
    operationId: ownOperationId(general.operationId, prefix),
    tags: [rules.kind],
    parameters: operation.parameters?.filter((parameter) => '$ref' in parameter || parameter.name !== 'kind'),
    [SERVED_BY]: general.operationId,
  });
}

function describeOwnRoute(operation: Operation, step: string, { schemas, scoring }: Rules): void {
  Object.assign(operation, { summary: SUMMARIES[step], description: undefined });
  const body = jsonBodyOf(operation);
  if (step === 'move') body.example = (schemas?.move.examples as unknown[] | undefined)?.[0];
  if (step === 'new' && !scoring) delete body.examples?.daily;
}

/** A copy of a part of the document, which refers to one game's types wherever it referred to any game's. */
function withOwnTypes(prefix: string, part: unknown): unknown {
  return JSON.parse(JSON.stringify(part), (_key, value: unknown) => {
    const name = typeof value === 'object' && value !== null ? nameIn(value) : undefined;
    return name !== undefined && name in OWN_TYPES ? { ...(value as object), ...ref(ownName(prefix, name)) } : value;
  });
}

function ownName(prefix: string, general: string): string {
  return OWN_TYPES[general]?.replace('*', prefix) ?? general;
}
