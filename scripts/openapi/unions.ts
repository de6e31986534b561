import type { OpenAPIV3 } from 'openapi-types';
import { BUILT_IN_GAMES } from '../../src/games';
import { ref, type Document, type Schema } from './schemas';

/** "word-search" → "WordSearch": how the names of a game's schemas begin. */
export function prefixOf(kind: string): string {
  return kind.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

/** Fills in the types that depend on which games there are, so that a new game is listed in the catalogue alone. */
export function addUnions({ paths, components: { schemas } }: Document): void {
  const kinds: string[] = BUILT_IN_GAMES.map(({ kind }) => kind);

  for (const prefix of kinds.map(prefixOf)) {
    const generated = schemas[`PlayedMove_${prefix}Move.${prefix}Result_`];
    const lastMoves = schemas[`${prefix}Game`]?.properties?.lastMoves as Schema | undefined;
    if (!generated || !lastMoves)
      throw new Error(`A controller must declare ${prefix}Game, with ${prefix}Move and ${prefix}Result.`);
    schemas[`${prefix}PlayedMove`] = generated;
    Object.assign(lastMoves, { items: ref(`${prefix}PlayedMove`) });
  }

  schemas.GameKind = { ...schemas.GameKind, enum: kinds };
  schemas.AnyPlayedMove = {
    description: 'A move in a game of any kind.',
    anyOf: kinds.map((kind) => ref(`${prefixOf(kind)}PlayedMove`)),
  };
  schemas.AnyMove = {
    description: 'The body of a move, in a game of any kind.',
    anyOf: kinds.map((kind) => ref(`${prefixOf(kind)}Move`)),
  };
  schemas.AnyNewGame = {
    description: 'The options of a game of any kind.',
    anyOf: kinds.map((kind) => ref(`New${prefixOf(kind)}`)),
  };
  schemas.AnyMoveRequest = {
    description: 'A move or a guess as it is sent, in a game of any kind.',
    anyOf: BUILT_IN_GAMES.flatMap(({ kind, verb }) => {
      const body = paths[`/v1/games/${kind}/{id}/${verb}`]?.post?.requestBody as OpenAPIV3.RequestBodyObject;
      return body.content['application/json']?.schema ?? [];
    }),
  };
  schemas.AnyGame = unionOn(kinds, 'A game of any kind.', (prefix) => `${prefix}Game`);
  addChallenges(schemas);

  // The folders below `play` cannot name GameKind, so their types have a string.
  for (const { properties } of Object.values(schemas)) {
    const kind = properties?.kind as Schema | undefined;
    if (!properties || kind?.type !== 'string' || kind.enum) continue;
    const { description, nullable } = kind;
    properties.kind = nullable
      ? { description, nullable, allOf: [ref('GameKind')] }
      : { description, ...ref('GameKind') };
  }
}

function addChallenges(schemas: Document['components']['schemas']): void {
  const kinds = BUILT_IN_GAMES.filter(({ scoring }) => scoring).map(({ kind }) => kind);
  const optionsOf = (kind: string) => Object.entries(schemas[`New${prefixOf(kind)}`]?.properties ?? {});
  const isCommon = (name: string) =>
    BUILT_IN_GAMES.every(({ kind }) => optionsOf(kind).some(([other]) => other === name));
  const { properties, ...general } = schemas.NewChallenge ?? {};
  for (const kind of kinds) {
    const own = Object.fromEntries(optionsOf(kind).filter(([name]) => !isCommon(name)));
    const options: Schema = { ...properties?.options, type: 'object', properties: own, additionalProperties: false };
    schemas[`New${prefixOf(kind)}Challenge`] = {
      ...general,
      properties: { ...properties, kind: { type: 'string', enum: [kind] }, options },
    };
    schemas[`${prefixOf(kind)}AnswerKey`] = {
      ...schemas.AnswerKey,
      properties: { kind: { type: 'string', enum: [kind] }, view: ref(`${prefixOf(kind)}View`) },
    };
  }
  schemas.AnswerKey = unionOn(
    kinds,
    'The first round of a challenge, as it looks once it has been given up.',
    (prefix) => `${prefix}AnswerKey`,
  );
  schemas.NewChallenge = unionOn(
    kinds,
    'A challenge in any game that has a score.',
    (prefix) => `New${prefix}Challenge`,
  );
}

function unionOn(kinds: string[], description: string, nameOf: (prefix: string) => string): Schema {
  const mapping = Object.fromEntries(kinds.map((kind) => [kind, ref(nameOf(prefixOf(kind))).$ref]));
  const oneOf = Object.values(mapping).map(($ref) => ({ $ref }));
  return { description, oneOf, discriminator: { propertyName: 'kind', mapping } };
}
