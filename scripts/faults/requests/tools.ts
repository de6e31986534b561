import Ajv from 'ajv';
import type { Random } from '../../../src/kit/random';
import type { GameOf } from '../../../src/play/types';
import { describeExchange, post, problemCode, type Answer, type Request } from '../../http';
import type { Harness } from '../harness';
import { ODD_TEXT, OUT_OF_RANGE, UNKNOWN_FIELDS, WRONG_TYPES, withMember } from './body-mutations';

const HEADERS = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
const INTERNAL_ERROR = -32603;
const BAD_VALUES = [...WRONG_TYPES, ...OUT_OF_RANGE, ...ODD_TEXT, JSON.stringify('a'.repeat(50_000))];
/** The SDK drops `__proto__` before it checks the arguments, so such a call is a valid one. */
const UNKNOWN_ARGUMENTS = UNKNOWN_FIELDS.filter((field) => field !== '__proto__');
const DEEP = `${'{"a":'.repeat(9000)}1${'}'.repeat(9000)}`;

/** A call of an MCP tool that would succeed, ready to be mutated. */
export interface ToolTarget {
  name: string;
  /** The arguments that it takes, and whether some fit its schema. */
  fields: string[];
  accepts: (input: unknown) => boolean;
  input: Record<string, unknown>;
  request: Request;
}

interface Reply {
  error?: { code: number };
  result?: {
    isError?: boolean;
    content?: { text: string }[];
    tools?: { name: string; inputSchema: { properties?: object } }[];
  };
}

/** One for each tool that the server lists, with a game of its own. */
export async function toolTargets(harness: Harness): Promise<ToolTarget[]> {
  const listing = post('/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/list' }, HEADERS);
  const answer = await harness.client.sendUntilAnswered(listing);
  const tools = replyIn(answer)?.result?.tools ?? [];
  if (tools.length === 0) throw new Error(`No tools are listed: ${describeExchange(listing, answer)}`);
  const ajv = new Ajv({ strict: false });
  const targets = tools.map(async ({ name, inputSchema }) => {
    const input = await inputFor(harness, name);
    const request = { ...listing, body: callOf(name, JSON.stringify(input)) };
    return {
      name,
      fields: Object.keys(inputSchema.properties ?? {}),
      accepts: ajv.compile(inputSchema),
      input,
      request,
    };
  });
  return Promise.all(targets);
}

async function inputFor({ client }: Harness, tool: string): Promise<Record<string, unknown>> {
  const options = { online: tool === 'join' };
  const { kind, id, online } = await client.sendWithRetries<GameOf>(post('/v1/games/tic-tac-toe/new', options));
  const inputs: Record<string, Record<string, unknown>> = {
    list_games: {},
    new_game: { kind, options: {} },
    play: { kind, id, move: { row: 0, col: 0 } },
    get_game: { kind, id },
    hint: { kind, id },
    next_round: { kind, id },
    resign: { kind, id },
    join: { kind, id, code: online?.joinCode },
    leaderboard: { board: 'simon' },
  };
  const input = inputs[tool];
  if (!input) throw new Error(`The tool ${tool} has no valid call to mutate. Add one to inputFor.`);
  return input;
}

/** The arguments are JSON text, because some of them cannot be got from JSON.stringify. */
function callOf(name: string, input: string): string {
  return `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":${JSON.stringify(name)},"arguments":${input}}}`;
}

/** A reply comes as JSON, or as the one event of a stream. */
function replyIn({ text }: Answer): Reply | null {
  const json = /^(?:data: )?(\{.*\})$/m.exec(text)?.[1];
  return json === undefined ? null : (JSON.parse(json) as Reply);
}

/** MCP has three ways to say no: a 4xx, a JSON-RPC error and a tool's error. The last two can also stand for a 500. */
export function verdictOn(answer: Answer): 'granted' | 'refused' | 'failed' {
  if (answer.status >= 500) return 'failed';
  if (problemCode(answer) !== null) return 'refused';
  const { error, result } = replyIn(answer) ?? {};
  if (error) return error.code === INTERNAL_ERROR ? 'failed' : 'refused';
  if (!result || result.content?.some(({ text }) => text.endsWith('(internal)'))) return 'failed';
  return result.isError ? 'refused' : 'granted';
}

type ToolMutation = (target: ToolTarget, random: Random) => Partial<Request> | null;

/** Keeps the arguments only if the tool's own schema rules them out. */
function violatingSchema(write: (target: ToolTarget, random: Random) => string): ToolMutation {
  return (target, random) => {
    const input = write(target, random);
    return target.accepts(JSON.parse(input)) ? null : { body: callOf(target.name, input) };
  };
}

/** Values that fit the tool's schema, and that only the game or the database can refuse. */
function argument(field: string, values: string[]): ToolMutation {
  return ({ name, fields, input }, random) =>
    fields.includes(field) ? { body: callOf(name, withMember(input, field, random.pick(values))) } : null;
}

function header(name: string, values: string[]): ToolMutation {
  return ({ request }, random) => ({ headers: { ...request.headers, [name]: random.pick(values) } });
}

const UNKNOWN_NAMES = ['undefined', '__proto__', 'constructor', "'%", ' ', '0'.repeat(22), 'a'.repeat(100)].map(
  (name) => JSON.stringify(name),
);

export const TOOL_MUTATIONS: Record<string, ToolMutation> = {
  'A bad argument': violatingSchema(({ input, fields }, random) =>
    withMember(input, random.pick([...fields, 'kind']), random.pick([...BAD_VALUES, DEEP])),
  ),
  'An unknown argument': violatingSchema(({ input }, random) =>
    withMember(input, random.pick(UNKNOWN_ARGUMENTS), random.pick(WRONG_TYPES)),
  ),
  'A missing argument': violatingSchema(({ input, fields }, random) =>
    JSON.stringify({ ...input, [random.pick([...fields, 'kind'])]: undefined }),
  ),
  'Arguments that are no object': violatingSchema((_, random) => random.pick([...WRONG_TYPES, ...OUT_OF_RANGE])),
  'A wrong id': argument('id', UNKNOWN_NAMES),
  'An unknown board': argument('board', [...UNKNOWN_NAMES, '"challenge-BCDFGHJ"', '"rating-simon"']),
  'An unknown group': argument('group', [...UNKNOWN_NAMES, '"mine"']),
  'A bad move': argument('move', [
    '{}',
    '{"letter":"e"}',
    ...[...BAD_VALUES.filter((value) => value !== '0'), DEEP].map((value) => `{"row":${value},"col":0}`),
  ]),
  'Bad options': argument('options', [
    '{"match":true}',
    '{"secondsPerMove":5}',
    '{"players":[{},{},{}]}',
    ...[...BAD_VALUES, DEEP].flatMap((value) => [`{"extra":${value}}`, `{"players":[{"bot":[${value}]},{}]}`]),
    ...ODD_TEXT.map((text) => `{"challenge":${text}}`),
  ]),
  'An unknown tool': ({ name, input }, random) => ({
    body: callOf(
      random.pick([`${name}s`, name.toUpperCase(), '', '__proto__', 'constructor', '\0']),
      JSON.stringify(input),
    ),
  }),
  'A message that is not JSON-RPC': ({ request: { body = '' } }, random) => ({
    body: random.pick([
      `[${body}]`,
      body.slice(0, 1 + random.below(body.length - 1)),
      body.padEnd(64 * 1024 + 1),
      withMember(JSON.parse(body) as object, random.pick(['jsonrpc', 'method', 'params']), random.pick(WRONG_TYPES)),
    ]),
  }),
  'An unknown token or key': header('authorization', ['Bearer parlour_player_A', 'Bearer parlour_group_ÿ']),
  'An unknown member': header('parlour-player', ['chat:otter', 'ÿÿ']),
  'An unknown version of the protocol': header('mcp-protocol-version', ['1999-01-01', 'ÿ', '9'.repeat(400)]),
  'A reply that cannot be given': header('accept', ['text/html', 'image/png']),
};
