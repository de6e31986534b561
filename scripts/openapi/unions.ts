import { CATALOGUE } from '../../src/games/catalogue';
import { ref, type Document, type Schema } from './schemas';

/** "word-search" → "WordSearch": how the names of a game's schemas begin. */
export function prefixOf(kind: string): string {
  return kind.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

/** Fills in the types that depend on which games there are, so that a new game is listed in the catalogue alone. */
export function addUnions({ components: { schemas } }: Document): void {
  const kinds: string[] = CATALOGUE.map(({ kind }) => kind);
  const each = (suffix: string) => kinds.map((kind) => ref(prefixOf(kind) + suffix));

  for (const prefix of kinds.map(prefixOf)) {
    const generated = schemas[`PlayedMove_${prefix}Move.${prefix}Result_`];
    const lastMoves = schemas[`${prefix}Game`]?.properties?.lastMoves as Schema | undefined;
    if (!generated || !lastMoves)
      throw new Error(`A controller must declare ${prefix}Game, with ${prefix}Move and ${prefix}Result.`);
    schemas[`${prefix}PlayedMove`] = generated;
    Object.assign(lastMoves, { items: ref(`${prefix}PlayedMove`) });
  }

  schemas.GameKind = { ...schemas.GameKind, enum: kinds };
  schemas.AnyPlayedMove = { description: 'A move in a game of any kind.', anyOf: each('PlayedMove') };
  schemas.AnyGame = {
    description: 'A game of any kind.',
    oneOf: each('Game'),
    discriminator: {
      propertyName: 'kind',
      mapping: Object.fromEntries(kinds.map((kind) => [kind, ref(`${prefixOf(kind)}Game`).$ref])),
    },
  };
}
