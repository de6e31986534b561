import type { CoreServices } from '../app/services';
import { phrase } from '../kit/message';
import { NOT_UNDERSTOOD, Refusal } from '../kit/refusal';
import type { JsonSchema } from '../kit/schemas';
import { describeGames, type CatalogueItem } from '../play/catalogue';
import type { GameOf, RequestContext } from '../play/types';
import { SchemaChecker, type Check } from '../spec/schema-checker';
import { say } from '../text/say';
import { fieldsOf } from './schemas';
import { boardText, gamesText, gameText, nextStep } from './text';

/** Each tool has some of these, which have been checked against its `input`. */
export interface Input {
  kind: string;
  id: string;
  options?: object;
  move: object;
  board: string;
  by?: 'game' | 'player';
  group?: string;
  code?: string;
  name?: string;
  seat?: number;
}

/** It is called where `say` speaks the caller's language. */
type Answer = () => { text: string; data: object };

export interface Tool {
  name: string;
  description: string;
  input: JsonSchema;
  /** `costs` is for what can lose a ranked game for good, which a host may want to ask its user about. */
  effect: 'reads' | 'plays' | 'costs';
  run: (input: Input, context: RequestContext) => Promise<Answer>;
}

/** Not every database can look up text that holds a control character. */
const NAME = { type: 'string', pattern: '^[ -~]{1,100}$' };

function taking(required: Record<string, JsonSchema>, optional: Record<string, JsonSchema> = {}): JsonSchema {
  return {
    type: 'object',
    properties: { ...required, ...optional },
    required: Object.keys(required),
    additionalProperties: false,
  };
}

export function createTools({ rulebook, spec, boards, play, leaderboards }: CoreServices): Tool[] {
  const KIND = { type: 'string', enum: rulebook.kinds };
  const GAME = { kind: KIND, id: { ...NAME, description: 'From the answer of new_game or next_round.' } };
  const checker = new SchemaChecker();
  const checks = new Map<object, Check>();

  function conforming<Value>(schema: JsonSchema, part: string, value: Value): Value {
    const check = checks.get(schema) ?? checker.for(schema);
    checks.set(schema, check);
    const errors = check(value);
    if (errors.length === 0) return value;
    throw new Refusal('invalid-request', NOT_UNDERSTOOD, {
      detail: `In ${part}: ${errors.map(({ detail }) => detail).join(' ')}`,
    });
  }

  /** By the schemas of the OpenAPI document, as a request's body is. */
  function checked(kind: string, part: 'options' | 'move', value: object): object {
    return conforming(spec.schemasOf(rulebook.rulesOf(kind))[part], part, value);
  }

  /** Some hosts pass on only the text, and others only the data, so each holds all that it takes to play. */
  function shown(game: GameOf, hint?: { move: object; reason: string }): Answer {
    const rules = rulebook.rulesOf(game.kind);
    return () => ({
      text: gameText(
        hint ? { ...game, message: say(phrase('hint.labelled', { reason: hint.reason })) } : game,
        rules,
        hint?.move,
      ),
      data: { ...withoutLinks(game), ...hint, nextStep: nextStep(game, rules, hint?.move) },
    });
  }

  function withFields(item: CatalogueItem): object {
    const { move, options } = spec.schemasOf(rulebook.rulesOf(item.kind));
    return { ...withoutLinks(item), move: fieldsOf(move), options: fieldsOf(options) };
  }

  const tools: Tool[] = [
    {
      name: 'list_games',
      description: 'Lists the games, each with its rules, its options for new_game, and the form of a move for play.',
      input: taking({}),
      effect: 'reads',
      run: () =>
        Promise.resolve(() => ({
          text: gamesText(rulebook, spec),
          data: { items: describeGames(rulebook).items.map(withFields) },
        })),
    },
    {
      name: 'new_game',
      description:
        'Deals a game, and shows it with its id. No options are needed. In a game for two you move for both sides, ' +
        'unless options is such as {"bot": "medium"}.',
      input: taking({ kind: KIND }, { options: { type: 'object', description: 'See list_games.' } }),
      effect: 'plays',
      run: async ({ kind, options = {} }, context) =>
        shown((await play.deal(kind, checked(kind, 'options', options), context)).game),
    },
    {
      name: 'play',
      description:
        'Plays one move or guess, lets any bots answer, and shows the game. Each answer has an example of a move. ' +
        'Rows, columns and cards count from 0. A move that is refused changes nothing.',
      input: taking({
        ...GAME,
        move: { type: 'object', description: 'Such as {"row": 0, "col": 2} or {"letter": "e"}.' },
      }),
      effect: 'plays',
      run: async ({ kind, id, move }, context) =>
        shown((await play.move({ kind, id }, context, checked(kind, 'move', move))).game),
    },
    {
      name: 'get_game',
      description: 'Shows a game as it stands.',
      input: taking(GAME),
      effect: 'reads',
      run: async ({ kind, id }, context) => shown(await play.read({ kind, id }, context)),
    },
    {
      name: 'hint',
      description:
        'Suggests a move for play, and says why. It is not played. After a hint the game is no longer ranked.',
      input: taking(GAME),
      effect: 'costs',
      async run({ kind, id }, context) {
        const { game, ...hint } = await play.hint({ kind, id }, context);
        return shown(game, hint);
      },
    },
    {
      name: 'next_round',
      description:
        'Deals the next round, with the same players and options and a new id. An unfinished game is given up, and so lost if it is for one player.',
      input: taking(GAME),
      effect: 'costs',
      run: async ({ kind, id }, context) => shown((await play.next({ kind, id }, context)).game),
    },
    {
      name: 'resign',
      description: 'Gives up a game, which is then lost. Before an online game has begun, it leaves the game instead.',
      input: taking(GAME, {
        seat: { type: 'integer', minimum: 0, description: 'Who gives up. By default you, or else the seat to move.' },
      }),
      effect: 'costs',
      run: async ({ kind, id, seat }, context) => shown((await play.resign({ kind, id }, context, seat)).game),
    },
    {
      name: 'join',
      description: "Takes a free seat in someone's online game. They give you its kind, its id and its join code.",
      input: taking(GAME, {
        code: { type: 'string', maxLength: 80, description: 'The join code, unless you were invited.' },
        name: { type: 'string', description: 'What to call you, in 1 to 24 characters.' },
      }),
      effect: 'plays',
      run: async ({ kind, id, code, name }, context) => shown(await play.join({ kind, id }, context, code, name)),
    },
    {
      name: 'leaderboard',
      description: `Shows the top of a leaderboard: ${boards.all.map(({ board }) => board).join(', ')}, a group's season, or a challenge's.`,
      input: taking(
        { board: NAME },
        {
          by: { type: 'string', enum: ['game', 'player'], description: "`player` gives each player's best game." },
          group: { ...NAME, description: "A group's id, or `mine`." },
        },
      ),
      effect: 'reads',
      async run({ board, by, group }, { caller }) {
        const page = await leaderboards.page(await leaderboards.named(board), { by, group }, caller);
        return () => ({ text: boardText(page), data: page });
      },
    },
  ];
  return tools.map((tool) => ({
    ...tool,
    run: (input, context) => tool.run(conforming(tool.input, 'the arguments', input), context),
  }));
}

/** An agent has no use for paths. */
function withoutLinks(thing: { links: object }): object {
  return { ...thing, links: undefined };
}
