import {
  EXAMPLE_ATTEMPT,
  EXAMPLE_CHALLENGE,
  EXAMPLE_ENTRY,
  EXAMPLE_GAME,
  EXAMPLE_LIST,
} from '../../src/web/docs/example-ids';
import { nameIn, type Document, type Operation } from '../../src/spec/document';

const standIn = (example: string, what: string) => ({
  example,
  description: `The ${what}'s \`id\`. At /docs, \`${example}\` stands for the last one that you got on the page.`,
});

/** By the name of the parameter's type. */
const PARAMETER_EXAMPLES: Record<string, object> = {
  GameKind: { example: 'where-is-it' },
  PlayerId: { example: 'me' },
  GroupId: { example: 'mine' },
  GameId: standIn(EXAMPLE_GAME, 'game'),
  ChallengeId: standIn(EXAMPLE_CHALLENGE, 'challenge'),
  AttemptId: standIn(EXAMPLE_ATTEMPT, 'attempt'),
  WordListId: standIn(EXAMPLE_LIST, 'uploaded list'),
  ScoreId: standIn(EXAMPLE_ENTRY, 'entry'),
};

/** Gives each parameter the description and the example of its type. */
export function describeParameters({ components }: Document, { operationId, parameters = [] }: Operation): void {
  for (const parameter of parameters) {
    if ('$ref' in parameter) continue;
    const type = nameIn(parameter.schema ?? {});
    if (type === undefined) continue;
    parameter.description ??= components.schemas[type]?.description;
    // Swagger UI fills in an example, which would narrow a query unasked.
    if (parameter.in === 'path') Object.assign(parameter, PARAMETER_EXAMPLES[type]);
    // Only a game with a second seat can be joined, and tsoa drops the @example of a parameter with a named type.
    if (type === 'GameKind' && operationId === 'joinGame') parameter.example = 'tic-tac-toe';
  }
}
