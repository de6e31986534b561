import { isDeepStrictEqual } from 'node:util';
import type { OpenAPIV3 } from 'openapi-types';
import { BUILT_IN_GAMES } from '../../src/games';
import { ANONYMOUS } from '../../src/people/caller';
import { deal } from '../../src/play/dealing/deal';
import { Dealer } from '../../src/play/dealing/dealer';
import { NO_RESULTS, present } from '../../src/play/present';
import { playMove } from '../../src/play/turns/turns';
import { EXAMPLE_GAME } from '../../src/web/docs/example-ids';
import { WordLibrary } from '../../src/words/library';
import { PROBLEM_EXAMPLES } from './refusals';
import {
  jsonBodyOf,
  kindInPath,
  operationsOf,
  prefixOf,
  ref,
  type Document,
  type Operation,
} from '../../src/spec/document';

/** Keeps the document the same from build to build. The examples are ranked as they would be without it. */
const EXAMPLE_SEED = 'example';
const EXAMPLE_TIME = new Date('2026-01-01T12:00:00Z');

function bodyExample(operation: Operation | undefined): object {
  return (jsonBodyOf(operation).example as object | undefined) ?? {};
}

/** Offers the daily puzzle beside the example that a `new` declares. */
function addDailyExample(operation: Operation | undefined): void {
  const body = jsonBodyOf(operation);
  body.examples = {
    plain: { summary: 'A new game', value: bodyExample(operation) },
    daily: { summary: 'The daily, as a player', value: { daily: true } },
  };
  delete body.example;
}

/** In a shuffled puzzle, no one move is legal in every deal. */
function legalMoveLike(move: object, legalMoves: object[] | null): object {
  return legalMoves?.find((legal) => isDeepStrictEqual(legal, move)) ?? legalMoves?.[0] ?? move;
}

/** Plays each game's example requests through its rules, so that the example answers are real ones. */
export async function addExamples(document: Document): Promise<void> {
  const operations = operationsOf(document);
  const at = (path: string) => operations.find((each) => each.path === path)?.operation;
  const words = new WordLibrary({
    keepDefault: () => Promise.resolve(),
    find: () => Promise.resolve(null),
    has: () => Promise.resolve(false),
  });
  // No thread can start before the build.
  const dealer = new Dealer(words, {
    deal: (rules, task, list) => Promise.resolve(deal(rules, task, list, words.dictionary)),
  });
  const examples: Record<string, OpenAPIV3.ExampleObject> = {};

  for (const rules of BUILT_IN_GAMES) {
    const base = `/v1/games/${rules.kind}`;
    const options = bodyExample(at(`${base}/new`));
    const unseeded = await dealer.firstRound(rules, options, EXAMPLE_TIME);
    const seeded = await dealer.firstRound(rules, { ...options, seed: EXAMPLE_SEED }, EXAMPLE_TIME);
    const dealt = { ...seeded, id: EXAMPLE_GAME, unrankedBecause: unseeded.unrankedBecause };
    const shown = present(dealt, { caller: ANONYMOUS }, NO_RESULTS, EXAMPLE_TIME);
    const move = legalMoveLike(bodyExample(at(`${base}/{id}/${rules.verb}`)), shown.legalMoves);
    const played = playMove(dealt, move, words.dictionary, EXAMPLE_TIME);
    examples[`${prefixOf(rules.kind)}Dealt`] = {
      summary: 'Just dealt',
      value: shown,
    };
    examples[`${prefixOf(rules.kind)}Played`] = {
      summary: 'After one move',
      value: present(played ?? dealt, { caller: ANONYMOUS }, NO_RESULTS, EXAMPLE_TIME),
    };
    if (rules.scoring) addDailyExample(at(`${base}/new`));
  }
  addDailyExample(at('/v1/games/{kind}/new'));
  document.components.examples = { ...examples, ...PROBLEM_EXAMPLES };

  for (const { path, operation } of operations) {
    const kind = kindInPath(path);
    for (const response of Object.values(operation.responses) as OpenAPIV3.ResponseObject[]) {
      const json = response.content?.['application/json'];
      if (kind && json)
        json.examples = { game: ref(prefixOf(kind) + ('201' in operation.responses ? 'Dealt' : 'Played'), 'examples') };
    }
  }
}
