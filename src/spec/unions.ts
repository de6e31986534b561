import { suitsArena } from '../kit/rulebook';
import { jsonBodyOf, ref, type Described, type Document, type Operation, type Schema } from './document';

/** Fills in the types that depend on which games there are. */
export function addUnions({ paths, components: { schemas } }: Document, games: Described[]): void {
  const anyOf = (nameOf: (prefix: string) => string) => games.map(({ prefix }) => ref(nameOf(prefix)));
  addChallenges(schemas, games);
  schemas.GameKind = { ...schemas.GameKind, enum: games.map(({ rules }) => rules.kind) };
  schemas.AnyPlayedMove = {
    description: 'A move in a game of any kind.',
    anyOf: anyOf((prefix) => `${prefix}PlayedMove`),
  };
  schemas.AnyMove = {
    description: 'The body of a move, in a game of any kind.',
    anyOf: anyOf((prefix) => `${prefix}Move`),
  };
  schemas.AnyNewGame = { description: 'The options of a game of any kind.', anyOf: anyOf((prefix) => `New${prefix}`) };
  schemas.AnyMoveRequest = {
    description: 'A move or a guess as it is sent, in a game of any kind.',
    anyOf: games.flatMap(
      ({ rules: { kind, verb } }) =>
        jsonBodyOf(paths[`/v1/games/${kind}/{id}/${verb}`]?.post as Operation).schema ?? [],
    ),
  };
  schemas.AnyGame = unionOn(games, 'A game of any kind.', (prefix) => `${prefix}Game`);
}

function addChallenges(schemas: Document['components']['schemas'], games: Described[]): void {
  const scored = games.filter(({ rules }) => rules.scoring);
  const contested = games.filter(({ rules }) => rules.scoring ?? suitsArena(rules));
  const common = schemas.AnyNewGame?.properties ?? {};
  const { properties: { live, ...properties } = {}, ...general } = schemas.NewChallenge ?? {};
  for (const { rules, prefix } of contested) {
    const kind: Schema = { type: 'string', enum: [rules.kind] };
    const isOwn = (name: string) => !(name in common) || (!rules.scoring && ['secondsPerMove', 'rated'].includes(name));
    const own = Object.entries(schemas[`New${prefix}`]?.properties ?? {}).filter(([name]) => isOwn(name));
    const options: Schema = {
      ...properties.options,
      type: 'object',
      properties: Object.fromEntries(own),
      additionalProperties: false,
    };
    const fields = { ...properties, kind, options, ...(rules.scoring && live && { live }) };
    schemas[`New${prefix}Challenge`] = { ...general, properties: fields };
    if (!rules.scoring) continue;
    schemas[`${prefix}AnswerKey`] = { ...schemas.AnswerKey, properties: { kind, view: ref(`${prefix}View`) } };
  }
  // A union cannot be empty.
  if (scored.length > 0) {
    const description = 'The first round of a challenge, as it looks once it has been given up.';
    schemas.AnswerKey = unionOn(scored, description, (prefix) => `${prefix}AnswerKey`);
  }
  if (contested.length > 0) {
    const description = 'A challenge in a game that has a score, or an arena in a game for two that has none.';
    schemas.NewChallenge = unionOn(contested, description, (prefix) => `New${prefix}Challenge`);
  }
}

function unionOn(games: Described[], description: string, nameOf: (prefix: string) => string): Schema {
  const mapping = Object.fromEntries(games.map(({ rules, prefix }) => [rules.kind, ref(nameOf(prefix)).$ref]));
  const oneOf = Object.values(mapping).map(($ref) => ({ $ref }));
  return { description, oneOf, discriminator: { propertyName: 'kind', mapping } };
}
