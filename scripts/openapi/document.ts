import type { OpenAPIV3 } from 'openapi-types';
import { BUILT_IN_GAMES } from '../../src/games';
import { contractOf } from '../../src/http/routing/contract';
import { openApiPath, type Route } from '../../src/http/routing/route';
import { nameIn, prefixOf, ref, type Document, type Operation, type Schema } from '../../src/spec/document';
import { EXAMPLE_CHALLENGE, EXAMPLE_GAME } from '../../src/web/docs/example-ids';
import { addExamples } from './examples';
import { addFormats, addHeaders, HEADER_COMPONENTS } from './headers';
import { describeParameters } from './parameters';
import { errorResponsesOf } from './refusals';
import { SECURITY_SCHEMES, securityOf } from './security';

const INTRODUCTION = `Classic games for any client. The server deals, keeps the secrets, checks each move and counts the score.

**To play here:** open a game below, execute its \`new\`, then its \`move\` or \`guess\`. You need not copy the id: on this
page \`${EXAMPLE_GAME}\` stands for the last game of that kind that you dealt.

- No sign-in is needed. To play as a player, execute \`POST /v1/players\` and give its \`token\` to **Authorize**.
- A player can pick the example "The daily" on a game's \`new\`. \`${EXAMPLE_CHALLENGE}\` then stands for that puzzle, as in
  \`/v1/challenges/${EXAMPLE_CHALLENGE}/leaderboard\`.
- Rows, columns, cards and seats count from 0. Times are ISO 8601 in UTC. What has no value is \`null\`, never missing.
- Errors are problem documents (RFC 9457) with a stable \`code\`. A refused request changes nothing.
- Games, leaderboards and errors also come as text for a terminal: add \`?format=text\` or \`Accept: text/plain\`.
- What players read comes in their language: see \`GET /v1/languages\`.
- Wherever a flat JSON body works, so does a form, such as \`row=1&col=2\`.
- Later releases may add routes, fields and enum values, so let a client pass over what it does not know.`;

const TAGS = [
  {
    name: 'any game',
    description: "The same calls as under each game, for a client that plays several. Answers hold any game's types.",
  },
  {
    name: 'online play',
    description: 'For players on different devices: deal with `"online": true`, and pass on the join code.',
  },
  {
    name: 'players',
    description: 'Optional. With a token, games are yours alone, and scores, stats and streaks keep themselves.',
  },
  { name: 'groups', description: 'A class, a club or a site, with its own members, boards and daily puzzles.' },
  {
    name: 'daily',
    description: 'One puzzle a day in each game that has a score, with one ranked try for each player.',
  },
  {
    name: 'high scores',
    description: 'The server counts every score from the moves, but cannot tell a person from a script.',
  },
  { name: 'word lists', description: 'Words for hangman and word search: the built-in ones, or your own.' },
  { name: 'challenges', description: 'One hidden deal for a whole class, with a leaderboard of its own.' },
  { name: 'server', description: 'For those who run it.' },
];

/** Adds to tsoa's draft what the routes declare. `withGames` adds what depends on which games are served. */
export async function finishDocument(draft: Document, routes: Route[]): Promise<Document> {
  const document: Document = {
    openapi: '3.0.3',
    info: {
      title: 'Parlour',
      version: draft.info.version,
      description: INTRODUCTION,
      license: { name: 'MIT', url: 'https://opensource.org/license/mit' },
    },
    servers: draft.servers,
    tags: TAGS,
    paths: draft.paths,
    components: { ...HEADER_COMPONENTS, securitySchemes: SECURITY_SCHEMES, schemas: draft.components.schemas },
  };
  namePlayedMoves(document);
  referToKinds(document);
  for (const route of routes) {
    const operation = document.paths[openApiPath(route.path)]?.[route.method] as Operation;
    const contract = contractOf(route.action);
    operation.security = securityOf(route);
    if (contract.existing) {
      operation.responses[200] = { ...structuredClone(operation.responses[201]), description: contract.existing };
    }
    addHeaders(operation, contract);
    if (contract.dryRun) addDryRun(document, operation, contract.dryRun);
    addFormats(operation, contract);
    Object.assign(operation.responses, errorResponsesOf(document, route));
    describeParameters(document, operation);
  }
  await addExamples(document);
  return document;
}

/**
 * tsoa describes both answers as one union under 201. Here the 201 gets only what was made. The dry run's 200 keeps the
 * union, as some generators type a call by its first status alone.
 */
function addDryRun({ components }: Document, { responses }: Operation, description: string): void {
  const created = responses[201] as OpenAPIV3.ResponseObject;
  const { anyOf = [] } = created.content?.['application/json']?.schema as Schema;
  const name = anyOf.map(nameIn).join('Or');
  components.schemas[name] = { description: 'What was made or, after a dry run, what would be.', anyOf };
  created.content = { 'application/json': { schema: anyOf[0] } };
  responses[200] = { description, content: { 'application/json': { schema: ref(name) } } };
}

/** tsoa names the instance of a generic type after its arguments. */
function namePlayedMoves({ components: { schemas } }: Document): void {
  for (const prefix of BUILT_IN_GAMES.map(({ kind }) => prefixOf(kind))) {
    const generated = schemas[`PlayedMove_${prefix}Move.${prefix}Result_`];
    const lastMoves = schemas[`${prefix}Game`]?.properties?.lastMoves as Schema | undefined;
    if (!generated || !lastMoves)
      throw new Error(`A controller must declare ${prefix}Game, with ${prefix}Move and ${prefix}Result.`);
    schemas[`${prefix}PlayedMove`] = generated;
    Object.assign(lastMoves, { items: ref(`${prefix}PlayedMove`) });
  }
}

/** The folders below `play` cannot name GameKind, so their types have a string. */
function referToKinds({ components: { schemas } }: Document): void {
  for (const { properties } of Object.values(schemas)) {
    const kind = properties?.kind as Schema | undefined;
    if (!properties || kind?.type !== 'string' || kind.enum) continue;
    const { description, nullable } = kind;
    properties.kind = nullable
      ? { description, nullable, allOf: [ref('GameKind')] }
      : { description, ...ref('GameKind') };
  }
}
