import type { Rules } from '../kit/rules';
import type { JsonSchema } from '../kit/schemas';
import { say } from '../text/say';
import { kindInPath, lastSegmentOf, operationsOf, prefixOf, type Document, type Schema } from './document';
import { addEachKind } from './each-kind';
import { addOwnSchemas, asOpenApi } from './own-schemas';
import { tidySchemas } from './tidy';
import { addUnions } from './unions';

/** The last segments of a game's paths, in the order in which a player needs them. */
const PLAYING_ORDER = ['new', 'join', 'move', 'guess', 'hint', 'state', 'events', 'history', 'resign', 'score', 'next'];

/** The document of a server with these games. `base` has the routes of every controller. */
export function withGames(
  base: Document,
  served: readonly Rules[],
  written: (schema: JsonSchema) => Schema = asOpenApi,
): Document {
  const document = structuredClone(base);
  const kinds = served.map(({ kind }) => kind);
  const games = served.map((rules) => {
    if (!rules.schemas) return { rules, prefix: prefixOf(rules.kind) };
    const { move, options, view } = structuredClone(rules.schemas);
    return addOwnSchemas(document, rules, { move: written(move), options: written(options), view: written(view) });
  });
  const paths = Object.entries(document.paths).filter(([path]) => [undefined, ...kinds].includes(kindInPath(path)));
  document.paths = Object.fromEntries(paths);
  document.tags = [
    ...served.map(({ kind, title, howToPlay }) => ({
      name: kind,
      description: `**${say(title)}** – ${say(howToPlay)}`,
    })),
    ...(base.tags ?? []),
  ];
  nameKinds(document, kinds);
  addEachKind(document, games);
  addUnions(document, games);
  document.paths = inReadingOrder(document);
  tidySchemas(document);
  return document;
}

/** Some generators make a named enum a TypeScript enum, which a game's own `kind` would not fit. */
function nameKinds(document: Document, kinds: string[]): void {
  for (const parameter of operationsOf(document).flatMap(({ operation }) => operation.parameters ?? [])) {
    if ('$ref' in parameter || parameter.name !== 'kind') continue;
    parameter.schema = { type: 'string', enum: kinds };
    if (parameter.in === 'path' && !kinds.includes(parameter.example as string)) parameter.example = kinds[0];
  }
}

/** Sorts by tag, then puts routes without a parameter first, and a game's routes in playing order. */
function inReadingOrder(document: Document): Document['paths'] {
  const placeOf = (path: string) => {
    if (!path.includes('{')) return -1;
    const step = path.startsWith('/v1/games/') ? PLAYING_ORDER.indexOf(lastSegmentOf(path)) : -1;
    return step < 0 ? PLAYING_ORDER.length : step;
  };
  const operations = operationsOf(document).sort((a, b) => placeOf(a.path) - placeOf(b.path));
  const tags = document.tags ?? [];
  const paths = tags.flatMap(({ name }) => operations.filter(({ operation }) => operation.tags?.includes(name)));
  const stray = operations.find((operation) => !paths.includes(operation));
  if (stray) throw new Error(`${stray.path} needs one of the known tags.`);
  return Object.fromEntries(paths.map(({ path }) => [path, document.paths[path]]));
}
