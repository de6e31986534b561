import Ajv from 'ajv';
import { defineGame, definitionIn } from '../kit/define-game';
import { isObject } from '../kit/json';
import type { Definition, Rules } from '../kit/rules';
import type { JsonSchemas } from '../kit/schemas';
import { withTreeSearch } from '../kit/tree-search';
import { checkText, say } from '../text/say';
import { guarded } from './guard';
import { verifyState } from './verify';

const MAX_SEATS = 10;
const NAME = /^(?=.{1,40}$)[a-z\d]+(-[a-z\d]+)*$/;
/** The other boards, and the sections of the OpenAPI document. */
const RESERVED = /^((rating|challenge)-.*|built-in|season|players|groups|daily|challenges|server)$/;
const COMMON_OPTIONS = 'players name bot seed challenge daily online secondsPerMove match rated rematch'.split(' ');

/** What `defineGame` was given. Throws an error that says what is wrong with it. */
export function definitionOf(exported: unknown): Definition {
  need(isObject(exported), 'its default export must be a game: export default defineGame({ … })');
  const game: Record<string, unknown> = { ...definitionIn(exported as unknown as Definition) };
  const { kind, title, howToPlay, seats, schemas, scoring, verb = 'move' } = game;
  requireName(kind, '`kind`');
  need(title && howToPlay, 'it needs a `title` and a `howToPlay`');
  const { min, max } = (seats ?? {}) as Definition['seats'];
  need(
    Number.isInteger(min) && Number.isInteger(max) && min >= 1 && min <= max && max <= MAX_SEATS,
    `\`seats\` must be { min, max }, from 1 to ${MAX_SEATS}`,
  );
  for (const name of ['deal', 'legalMoves', 'play', 'outcomes', 'view', ...(max > 1 ? ['seatToMove'] : [])]) {
    need(typeof game[name] === 'function', `\`${name}\` must be a function`);
  }
  for (const [name, member] of Object.entries(game)) {
    need(member?.constructor?.name !== 'AsyncFunction', `\`${name}\` must not be async`);
  }
  need(isObject(schemas) && schemas.move, 'it needs `schemas.move`');
  need(verb === 'move' || verb === 'guess', '`verb` must be move or guess');
  need(
    !scoring || (isObject(scoring) && /^(fewer|more)$/.test(String(scoring.better)) && scoring.score),
    "`scoring` must be { better: 'fewer' or 'more', score }",
  );
  need(!scoring || min === 1, '`scoring` is for a game that one can play alone');
  return game as unknown as Definition;
}

/** The rules as a server plays them. */
export function rulesOf(definition: Definition): Rules {
  // The search plays on copies of its own, and would be several times slower behind the guard.
  const rules: Rules = defineGame(guarded(withTreeSearch(definition)));
  return {
    ...rules,
    verify(state, standing) {
      verifyState(this, state, standing);
    },
  };
}

/** Checks what a thread need not check again: the texts and the schemas. */
export function requireServable({ title, howToPlay, creator = '', messages = {}, scoring, schemas }: Rules): void {
  for (const [language, texts] of Object.entries(messages)) {
    for (const [key, text] of Object.entries(texts)) {
      need(messages.en?.[key] !== undefined, `\`messages.en\` lacks "${key}"`);
      naming(`\`messages.${language}\` "${key}"`, () => checkText(text, language));
    }
  }
  naming('its texts', () => say([title, howToPlay, creator, ...Object.values(scoring?.boards ?? {})]));
  for (const board of Object.keys(scoring?.boards ?? {})) requireName(board, "a board's name");
  if (schemas) requireUsable(schemas);
}

function requireUsable(schemas: JsonSchemas): void {
  const ajv = createAjv();
  for (const [name, schema] of Object.entries(schemas)) {
    need(schema.type === 'object', `\`schemas.${name}\` must be of an object`);
    naming(`\`schemas.${name}\``, () => ajv.compile(schema));
  }
  need(!schemas.options.oneOf && !schemas.options.anyOf, '`schemas.options` must be of one object, and not a union');
  const { properties = {}, required: [needed] = [] } = schemas.options;
  need(needed === undefined, `the option \`${needed ?? ''}\` needs a default, as a game can be dealt without options`);
  for (const name of Object.keys(properties)) {
    need(!COMMON_OPTIONS.includes(name), `every game has an option \`${name}\` already`);
  }
}

export function createAjv(): Ajv {
  return new Ajv({ strict: false, validateFormats: false });
}

function requireName(name: unknown, what: string): void {
  need(typeof name === 'string' && NAME.test(name), `${what} must be up to 40 small letters, digits and hyphens`);
  need(!RESERVED.test(name), `${what} cannot be ${name}, which Parlour uses itself`);
}

function need(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Error(otherwise);
}

function naming(what: string, work: () => unknown): void {
  try {
    work();
  } catch (cause) {
    throw new Error(`${what}: ${(cause as Error).message}`, { cause });
  }
}
